package referee.harness.chance;

import java.security.Provider;
import java.security.SecureRandomParameters;

/** Stands in for ThreadLocalRandom and SecureRandom, which no seed makes repeat. */
public class UnseedableRandom extends SteeredRandom {

  public UnseedableRandom() {}

  public UnseedableRandom(byte[] seed) {}

  public static UnseedableRandom current() {
    return new UnseedableRandom();
  }

  public static Object getInstance(Object... algorithm) {
    return current();
  }

  public static byte[] getSeed(int length) {
    return current().generateSeed(length);
  }

  public byte[] generateSeed(int length) {
    byte[] seed = new byte[length];
    nextBytes(seed);
    return seed;
  }

  public void nextBytes(byte[] bytes, SecureRandomParameters how) {
    nextBytes(bytes);
  }

  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(Chance.source().nextLong());
  }

  public void setSeed(byte[] seed) {}

  public void reseed() {}

  public void reseed(SecureRandomParameters how) {}

  public String getAlgorithm() {
    return "DRBG";
  }

  public Provider getProvider() {
    return null;
  }

  public SecureRandomParameters getParameters() {
    return null;
  }
}
