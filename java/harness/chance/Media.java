package referee.harness.chance;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import javax.swing.ImageIcon;
import referee.harness.jvm.Resources;

/**
 * Stands in for loading pictures and other resources. No rule depends on a picture's pixels, so all
 * are blank, and none is opened or decoded.
 */
public final class Media {

  private static final int SIZE = 100;

  private Media() {}

  public static URL resource(String name) {
    return Resources.find(name);
  }

  public static InputStream resourceAsStream(String name) throws IOException {
    URL resource = resource(name);
    return resource == null ? null : resource.openStream();
  }

  public static Object read(Object... source) {
    return Blank.PICTURE;
  }

  private static final class Blank extends BufferedImage {

    static final BufferedImage PICTURE = new Blank();

    private Blank() {
      super(SIZE, SIZE, TYPE_INT_ARGB);
    }

    @Override
    public Image getScaledInstance(int width, int height, int hints) {
      return this;
    }

    @Override
    public BufferedImage getSubimage(int x, int y, int width, int height) {
      return this;
    }
  }

  public static class Icon extends ImageIcon {

    public Icon() {}

    public Icon(String file) {}

    public Icon(String file, String description) {}

    public Icon(URL url) {}

    public Icon(URL url, String description) {}

    public Icon(Image image) {}

    public Icon(Image image, String description) {}

    public Icon(byte[] bytes) {}

    public Icon(byte[] bytes, String description) {}

    @Override
    protected void loadImage(Image image) {}

    @Override
    public Image getImage() {
      return Blank.PICTURE;
    }

    @Override
    public int getIconWidth() {
      return SIZE;
    }

    @Override
    public int getIconHeight() {
      return SIZE;
    }
  }
}
