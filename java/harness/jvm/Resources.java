package referee.harness.jvm;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Base64;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The hand-in's files on the class path. They are in memory, so no name leads to the disk. */
public final class Resources {

  private static final String PICTURE_OR_SOUND = ".*\\.(png|jpe?g|gif|bmp|wav|mp3)";

  /** By their paths in lower case, as the names in a program written on Windows may differ so. */
  private static final Map<String, byte[]> files = new TreeMap<>();

  private Resources() {}

  /** From each path in the hand-in to the file in base64. */
  public static void keep(Map<?, ?> encoded) {
    for (Map.Entry<?, ?> file : encoded.entrySet()) {
      files.put(keyOf((String) file.getKey()), Base64.getDecoder().decode((String) file.getValue()));
    }
  }

  /** No build file is read, so any folder may be the root of the class path. Null if it is absent. */
  @SuppressWarnings("deprecation") // What replaces this constructor of URL needs Java 20.
  public static URL find(String name) {
    String key = keyOf(name);
    byte[] bytes = files
      .keySet()
      .stream()
      .filter(path -> path.endsWith(key))
      .min(Comparator.comparingInt(String::length))
      .map(files::get)
      .orElse(key.matches(PICTURE_OR_SOUND) ? new byte[0] : null);
    try {
      return bytes == null ? null : new URL("file", "", -1, "/hand-in" + key, serving(bytes));
    } catch (MalformedURLException noName) {
      return null;
    }
  }

  /** As /img/card.png, for model/../img/Card.png. */
  private static String keyOf(String name) {
    String key = "/" + name.toLowerCase(Locale.ROOT);
    for (String before = ""; !key.equals(before); ) {
      before = key;
      key = key.replaceFirst("(/[^/]+/\\.\\.|/\\.?)/", "/");
    }
    return key;
  }

  private static URLStreamHandler serving(byte[] bytes) {
    return new URLStreamHandler() {
      @Override
      protected URLConnection openConnection(URL url) {
        return new URLConnection(url) {
          @Override
          public void connect() {}

          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(bytes);
          }
        };
      }
    };
  }
}
