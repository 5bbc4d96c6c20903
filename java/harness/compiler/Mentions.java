package referee.harness.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import referee.harness.jvm.Json;

/** The names, literals and loops in a type, apart from those in its member types. */
final class Mentions extends TreeScanner<Void, Void> {

  final Set<String> names = new TreeSet<>();
  final List<Object> literals = new ArrayList<>();
  final List<Object> loops = new ArrayList<>();

  private final Outline outline;
  private final Deque<Tree> enclosing = new ArrayDeque<>();

  private Mentions(Outline outline) {
    this.outline = outline;
  }

  static Mentions in(ClassTree type, Outline outline) {
    Mentions mentions = new Mentions(outline);
    mentions.scan(type, null);
    return mentions;
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null || (tree instanceof ClassTree && enclosing.size() == 1)) return null;
    if (tree instanceof IdentifierTree name) names.add(name.getName().toString());
    if (tree instanceof MemberSelectTree name) names.add(name.getIdentifier().toString());
    if (tree instanceof LiteralTree literal) add(literal);
    switch (tree.getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> addLoop(tree);
      default -> {
      }
    }
    enclosing.push(tree);
    super.scan(tree, unused);
    enclosing.pop();
    return null;
  }

  private void addLoop(Tree loop) {
    long line = outline.lineOf(loop instanceof DoWhileLoopTree last ? last.getCondition() : loop);
    loops.add(Json.object("line", line).with("from", outline.lineOf(loop)).with("to", outline.endLineOf(loop)));
  }

  private void add(LiteralTree literal) {
    String kind = switch (literal.getKind()) {
      case STRING_LITERAL -> "string";
      case CHAR_LITERAL -> "char";
      case INT_LITERAL -> "int";
      default -> null;
    };
    if (kind == null) return;
    String value = literal.getValue().toString();
    literals.add(Json.object("kind", kind, "value", value, "line", outline.lineOf(literal), "usedIn", use()));
  }

  /** The nearest call, comparison, case or assignment around the literal being visited. */
  private String use() {
    for (Tree tree : enclosing) {
      if (tree instanceof MethodInvocationTree call) {
        return call.getMethodSelect() instanceof MemberSelectTree select
          ? select.getIdentifier().toString()
          : call.getMethodSelect().toString();
      }
      String use = switch (tree.getKind()) {
        case EQUAL_TO -> "==";
        case NOT_EQUAL_TO -> "!=";
        case LESS_THAN -> "<";
        case LESS_THAN_EQUAL -> "<=";
        case GREATER_THAN -> ">";
        case GREATER_THAN_EQUAL -> ">=";
        case CASE -> "case";
        case VARIABLE, ASSIGNMENT -> "=";
        case BLOCK, EXPRESSION_STATEMENT, RETURN, YIELD, NEW_CLASS -> "";
        default -> null;
      };
      if (use != null) return use;
    }
    return "";
  }
}
