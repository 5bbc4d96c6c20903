package referee.harness.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import referee.harness.jvm.Json;

/** What a file declares, errors or not, as the FileOutline of src/grader/java/sources/outline.ts. */
record Outline(CompilationUnitTree file, SourcePositions positions) {
  Json.Fields describe(MemoryFiles files) throws IOException {
    List<Object> imports = new ArrayList<>();
    for (ImportTree declaration : file.getImports()) {
      String name = declaration.getQualifiedIdentifier().toString();
      imports.add(
        Json.object("name", name, "start", startOf(declaration), "end", endOf(declaration))
          .with("isModule", declaration.toString().startsWith("import module "))
          .with("inLibrary", name.endsWith(".*") && files.hasLibrary(name.replace(".*", "")))
      );
    }
    Tree header = file.getPackage();
    return Json.object("packageName", header == null ? "" : file.getPackageName().toString())
      .with("packageEnd", header == null ? 0 : endOf(header))
      .with("imports", imports)
      .with("types", typesAmong(file.getTypeDecls()));
  }

  private List<Object> typesAmong(List<? extends Tree> members) {
    List<Object> types = new ArrayList<>();
    for (Tree member : members) {
      if (member instanceof ClassTree type) types.add(describe(type));
    }
    return types;
  }

  private Json.Fields describe(ClassTree type) {
    List<Tree> supertypes = new ArrayList<>(type.getImplementsClause());
    if (type.getExtendsClause() != null) supertypes.add(type.getExtendsClause());
    List<Object> methods = new ArrayList<>();
    List<Object> fields = new ArrayList<>();
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree field) {
        boolean isStatic = field.getModifiers().getFlags().contains(Modifier.STATIC);
        fields.add(Json.object("name", field.getName(), "line", lineOf(field), "isStatic", isStatic));
      }
      if (member instanceof MethodTree method && method.getBody() != null) {
        methods.add(describe(method));
      }
    }
    boolean isInterface = type.getKind() == Tree.Kind.INTERFACE || type.getKind() == Tree.Kind.ANNOTATION_TYPE;
    Mentions mentions = new Mentions();
    mentions.scan(new TreePath(new TreePath(file), type), type);
    return Json.object("simpleName", type.getSimpleName())
      .with("start", startOf(type))
      .with("line", lineOf(type))
      .with("concrete", !isInterface && !type.getModifiers().getFlags().contains(Modifier.ABSTRACT))
      .with("supertypes", supertypes.stream().map(Outline::simpleNameOf).toList())
      .with("methods", methods)
      .with("fields", fields)
      .with("names", mentions.names)
      .with("literals", mentions.literals)
      .with("loops", mentions.loops)
      .with("nested", typesAmong(type.getMembers()));
  }

  private Json.Fields describe(MethodTree method) {
    // The line of the heading, below any annotations.
    Tree heading = method.getReturnType() != null ? method.getReturnType() : method;
    return Json.object("name", method.getName())
      .with("line", lineOf(heading))
      .with("endLine", endLineOf(method))
      .with("parameters", method.getParameters().stream().map(VariableTree::getType).toList())
      .with("statements", method.getBody().getStatements().size());
  }

  private static String simpleNameOf(Tree type) {
    String name = "" + (type instanceof ParameterizedTypeTree generic ? generic.getType() : type);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Collects the names, literals and loops in a type, apart from those in its member types. */
  private final class Mentions extends TreePathScanner<Void, ClassTree> {

    final Set<String> names = new TreeSet<>();
    final List<Object> literals = new ArrayList<>();
    final List<Object> loops = new ArrayList<>();

    @Override
    public Void scan(Tree tree, ClassTree type) {
      if (tree == null || (tree instanceof ClassTree && getCurrentPath().getLeaf() == type)) return null;
      switch (tree.getKind()) {
        case IDENTIFIER -> names.add(((IdentifierTree) tree).getName().toString());
        case MEMBER_SELECT -> names.add(((MemberSelectTree) tree).getIdentifier().toString());
        case STRING_LITERAL -> addLiteral("string", (LiteralTree) tree);
        case CHAR_LITERAL -> addLiteral("char", (LiteralTree) tree);
        case INT_LITERAL -> addLiteral("int", (LiteralTree) tree);
        case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP -> addLoop(tree, tree);
        case DO_WHILE_LOOP -> addLoop(tree, ((DoWhileLoopTree) tree).getCondition());
        default -> {
        }
      }
      return super.scan(tree, type);
    }

    private void addLiteral(String kind, LiteralTree literal) {
      String value = literal.getValue().toString();
      literals.add(
        Json.object("kind", kind, "value", value, "line", lineOf(literal), "usedIn", useOf(getCurrentPath()))
      );
    }

    private void addLoop(Tree loop, Tree condition) {
      loops.add(Json.object("line", lineOf(condition), "from", lineOf(loop), "to", endLineOf(loop)));
    }
  }

  /** The nearest call, comparison, case or assignment around a literal. */
  private static String useOf(TreePath around) {
    for (Tree tree : around) {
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

  private long lineOf(Tree tree) {
    return file.getLineMap().getLineNumber(Math.max(0, startOf(tree)));
  }

  private long endLineOf(Tree tree) {
    return file.getLineMap().getLineNumber(Math.max(startOf(tree), endOf(tree) - 1));
  }

  private long startOf(Tree tree) {
    return positions.getStartPosition(file, tree);
  }

  private long endOf(Tree tree) {
    return positions.getEndPosition(file, tree);
  }
}
