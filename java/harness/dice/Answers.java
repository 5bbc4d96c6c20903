package referee.harness.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import referee.harness.chance.Exits;
import referee.harness.jvm.Bundle;

/** Gives each question its own answer. A question is a place in the student's code that waits. */
final class Answers implements Supplier<String> {

  private final List<?> answers;
  private final List<List<StackTraceElement>> questions = new ArrayList<>();

  /** The number of the question that was asked last, from 0. */
  int last;

  /** In the order in which questions are first asked. Further ones get Enter. */
  Answers(List<?> answers) {
    this.answers = answers;
  }

  int questionCount() {
    return questions.size();
  }

  @Override
  public String get() {
    // The answer may mean "quit", and then another is to be tried.
    Exits.trap(true);
    List<StackTraceElement> question = new ArrayList<>();
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (Bundle.holds(frame)) question.add(frame);
    }
    if (!questions.contains(question)) questions.add(question);
    last = questions.indexOf(question);
    return last < answers.size() ? (String) answers.get(last) : "";
  }
}
