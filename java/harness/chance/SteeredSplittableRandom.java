package referee.harness.chance;

import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;

/** Stands in for SplittableRandom, whose neighbouring seeds give unrelated numbers. */
public final class SteeredSplittableRandom extends SteeredRandom implements SplittableGenerator {

  public SteeredSplittableRandom() {}

  public SteeredSplittableRandom(long seed) {
    super(Chance.scrambled(seed));
  }

  @Override
  public SteeredSplittableRandom split() {
    return new SteeredSplittableRandom(next(32));
  }

  @Override
  public SteeredSplittableRandom split(SplittableGenerator source) {
    return split();
  }

  @Override
  public Stream<SplittableGenerator> splits(long size) {
    return splits(this).limit(size);
  }

  @Override
  public Stream<SplittableGenerator> splits(SplittableGenerator source) {
    return Stream.generate(this::split);
  }

  @Override
  public Stream<SplittableGenerator> splits(long size, SplittableGenerator source) {
    return splits(size);
  }
}
