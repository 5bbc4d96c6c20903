package referee.harness.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import referee.harness.jvm.Json;

/** What a file declares, errors or not, as the FileOutline of src/grader/java/sources/outline.ts. */
final class Outline {

  private final CompilationUnitTree file;
  private final SourcePositions positions;

  private Outline(CompilationUnitTree file, SourcePositions positions) {
    this.file = file;
    this.positions = positions;
  }

  static List<Object> ofEach(JavacTask task, DiagnosticCollector<JavaFileObject> diagnostics, MemoryFiles files)
    throws IOException {
    List<Object> outlines = new ArrayList<>();
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    for (CompilationUnitTree file : task.parse()) {
      Map<String, Object> outline = new Outline(file, positions).describe(files);
      outline.put(
        "errorsAt",
        Compiler.errorsIn(diagnostics)
          .stream()
          .filter(error -> error.getSource().getName().equals(file.getSourceFile().getName()))
          .map(error -> error.getPosition())
          .toList()
      );
      outlines.add(outline);
    }
    return outlines;
  }

  long lineOf(Tree tree) {
    return file.getLineMap().getLineNumber(Math.max(0, startOf(tree)));
  }

  long endLineOf(Tree tree) {
    return file.getLineMap().getLineNumber(Math.max(startOf(tree), endOf(tree) - 1));
  }

  private Map<String, Object> describe(MemoryFiles files) throws IOException {
    List<Object> imports = new ArrayList<>();
    for (ImportTree declaration : file.getImports()) {
      String name = declaration.getQualifiedIdentifier().toString();
      Map<String, Object> imported = spanOf(declaration);
      imported.put("name", name);
      imported.put("isModule", declaration.toString().startsWith("import module "));
      imported.put("inLibrary", name.endsWith(".*") && files.hasLibrary(name.replace(".*", "")));
      imports.add(imported);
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

  private Map<String, Object> describe(ClassTree type) {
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
    Mentions mentions = Mentions.in(type, this);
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

  private Map<String, Object> describe(MethodTree method) {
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

  private Map<String, Object> spanOf(Tree tree) {
    return Json.object("start", startOf(tree), "end", endOf(tree));
  }

  private long startOf(Tree tree) {
    return positions.getStartPosition(file, tree);
  }

  private long endOf(Tree tree) {
    return positions.getEndPosition(file, tree);
  }
}
