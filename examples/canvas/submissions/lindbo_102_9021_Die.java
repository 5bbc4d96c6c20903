import java.util.Random;

public class Die {
    private static Random slump = new Random();
    private int varde;
    private int sidor;

    public Die(int antalSidor) {
        sidor = antalSidor;
        varde = 1;
    }

    public int getValue() {
        return varde;
    }

    public int getSides() {
        return sidor;
    }

    public void roll() {
        varde = slump.nextInt(sidor);
    }
}
