package referee.harness.chance;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.concurrent.TimeUnit;

/**
 * Stands in for the clocks and for pauses. A pause only moves the clock, and each reading moves it
 * by a seeded step, so that a clock can serve as chance and a wait for it ends.
 */
public final class Clocks {

  private static final long NANOS_A_MILLI = 1_000_000;
  private static final long START_MILLIS = 1_735_732_800_000L;

  /** A multiple of the usual numbers of sides, so that the time modulo those is a fair roll. */
  private static final long MAX_STEP_NANOS = 1200 * NANOS_A_MILLI;

  private static long elapsedNanos;
  private static long readings;
  private static long millisReadings;

  private Clocks() {}

  static synchronized void reset() {
    elapsedNanos = 0;
    readings = 0;
    millisReadings = 0;
  }

  static synchronized boolean wasRead() {
    return readings > 0;
  }

  /** How often a clock was read that, outside the grader, stands still for a millisecond. */
  public static synchronized long millisReadings() {
    return millisReadings;
  }

  public static synchronized long nanoTime() {
    readings++;
    elapsedNanos += 1 + Chance.source().nextLong(MAX_STEP_NANOS);
    return elapsedNanos;
  }

  public static synchronized long currentTimeMillis() {
    millisReadings++;
    return START_MILLIS + nanoTime() / NANOS_A_MILLI;
  }

  public static Instant instant() {
    return Instant.ofEpochMilli(START_MILLIS).plusNanos(nanoTime());
  }

  public static ZonedDateTime zonedDateTime() {
    return instant().atZone(ZoneOffset.UTC);
  }

  public static LocalDateTime dateTime() {
    return zonedDateTime().toLocalDateTime();
  }

  public static LocalDate date() {
    return dateTime().toLocalDate();
  }

  public static LocalTime time() {
    return dateTime().toLocalTime();
  }

  public static Calendar calendar() {
    Calendar calendar = Calendar.getInstance();
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static void sleep(long millis) {
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    sleep(TimeUnit.MILLISECONDS, millis);
  }

  public static void sleep(long millis, int nanos) {
    sleep(millis);
  }

  public static void sleep(Duration time) {
    sleep(TimeUnit.MILLISECONDS, time.toMillis());
  }

  public static void sleep(TimeUnit unit, long time) {
    parkNanos(unit.toNanos(time));
  }

  public static synchronized void parkNanos(long nanos) {
    elapsedNanos += Math.max(0, Math.min(nanos, TimeUnit.DAYS.toNanos(1)));
  }

  /** Stands in for java.util.Date. */
  @SuppressWarnings("deprecation")
  public static class Date extends java.util.Date {

    public Date() {
      super(currentTimeMillis());
    }

    public Date(long millis) {
      super(millis);
    }

    public Date(int year, int month, int day) {
      super(year, month, day);
    }

    public Date(int year, int month, int day, int hour, int minute) {
      super(year, month, day, hour, minute);
    }

    public Date(int year, int month, int day, int hour, int minute, int second) {
      super(year, month, day, hour, minute, second);
    }

    public Date(String text) {
      super(text);
    }
  }
}
