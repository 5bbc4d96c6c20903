package referee.harness.chance;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import referee.harness.guard.Guard;

/**
 * Stands in for starting a process. One that only clears or sets up the terminal is not started,
 * and succeeds: the student's "cmd /c cls" works on their own machine, whichever one grades it.
 */
public final class ScreenCommands {

  private static final String SHELL = "(\\S*(cmd|powershell|pwsh|sh)(\\.exe)? +([-/]\\w+ +)*)?";
  private static final String PROGRAM =
    "['\"]?(\\S*/)?(cls|clear|clear-host|reset|tput|stty|chcp|color|title|mode|pause)";
  private static final String SCREEN_COMMAND = "(?is)" + SHELL + PROGRAM + "(['\" .>].*)?";

  private ScreenCommands() {}

  public static Process start(ProcessBuilder builder) throws IOException {
    String[] command = builder.command().toArray(new String[0]);
    if (isForTheScreen(command)) return new Finished();
    Guard.forbid("java.lang.ProcessBuilder.start");
    return builder.start();
  }

  /** The runtime, the command as a line or in words, and perhaps an environment and a folder. */
  public static Object exec(Object... arguments) throws IOException {
    Object[] all = Arrays.copyOf(arguments, 4);
    String[] command = all[1] instanceof String line ? line.trim().split("\\s+") : (String[]) all[1];
    if (isForTheScreen(command)) return new Finished();
    Guard.forbid("java.lang.Runtime.exec");
    return ((Runtime) all[0]).exec(command, (String[]) all[2], (File) all[3]);
  }

  private static boolean isForTheScreen(String[] command) {
    return String.join(" ", command).trim().matches(SCREEN_COMMAND);
  }

  private static final class Finished extends Process {

    @Override
    public OutputStream getOutputStream() {
      return OutputStream.nullOutputStream();
    }

    @Override
    public InputStream getInputStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
      return InputStream.nullInputStream();
    }

    @Override
    public int waitFor() {
      return 0;
    }

    @Override
    public int exitValue() {
      return 0;
    }

    @Override
    public void destroy() {}
  }
}
