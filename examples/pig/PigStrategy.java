import java.util.Base64;

/** Put your strategy in shouldHold, then run: java PigStrategy.java > your-name.json */
public class PigStrategy {
    static boolean shouldHold(int mine, int theirs, int pot) {
        return pot >= (theirs > mine + 20 ? 26 : 20);
    }

    public static void main(String[] args) {
        byte[] table = new byte[505_000 / 8];
        int bit = 0;
        for (int mine = 0; mine < 100; mine++)
            for (int theirs = 0; theirs < 100; theirs++)
                for (int pot = 0; mine + pot < 100; pot++, bit++)
                    if (pot > 0 && shouldHold(mine, theirs, pot)) table[bit / 8] |= 1 << (bit % 8);
        System.out.println("{\"table\": \"" + Base64.getEncoder().encodeToString(table) + "\"}");
    }
}
