package referee.harness.chance;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Prints each member that a stand-in lacks, and then how many members were looked for. */
final class MissingMembers {

  private static int count;

  public static void main(String[] args) throws Exception {
    for (Map<String, String> table : List.of(StandIns.SUBCLASSES, StandIns.REPLACEMENTS)) {
      for (var entry : table.entrySet()) {
        List<String> present = membersOf(load(entry.getValue())).stream().map(MissingMembers::signatureOf).toList();
        for (Executable member : membersOf(load(entry.getKey()))) {
          boolean isBridged = StandIns.OVERLOADED.containsKey(entry.getKey() + "." + member.getName());
          if (!isBridged) require(present, signatureOf(member), member);
        }
      }
    }
    for (Map<String, StandIn> table : List.of(StandIns.METHODS, StandIns.OVERLOADED)) {
      for (var entry : table.entrySet()) {
        String[] key = entry.getKey().split("\\.");
        if (key[0].equals("java/lang/IO") && Runtime.version().feature() < 25) continue;
        StandIn standIn = entry.getValue();
        List<String> present = membersOf(load(standIn.owner())).stream().map(MissingMembers::signatureOf).toList();
        for (Method method : load(key[0]).getMethods()) {
          if (!signatureOf(method).startsWith(key[1].contains("(") ? key[1] : key[1] + "(")) continue;
          String type = table == StandIns.METHODS ? staticTypeOf(method) : bridgedTypeOf(method);
          require(present, standIn.name() + type, method);
        }
      }
    }
    System.out.println(count);
  }

  private static String staticTypeOf(Method method) {
    String receiver = Modifier.isStatic(method.getModifiers()) ? "" : method.getDeclaringClass().descriptorString();
    return "(" + receiver + signatureOf(method).substring(method.getName().length() + 1);
  }

  /** A bridge can pass on no primitive but int. */
  private static String bridgedTypeOf(Method method) {
    if (!staticTypeOf(method).replaceAll("\\[*L[^;]+;|I", "").matches("\\(\\)V?")) return " has no bridge";
    Class<?> result = method.getReturnType().isPrimitive() ? method.getReturnType() : Object.class;
    return "([Ljava/lang/Object;)" + result.descriptorString();
  }

  private static void require(List<String> present, String signature, Executable member) {
    count++;
    for (var names : StandIns.REPLACEMENTS.entrySet())
      signature = signature.replace(names.getKey() + ";", names.getValue() + ";");
    if (!present.contains(signature)) System.out.println(member);
  }

  private static List<Executable> membersOf(Class<?> type) {
    List<Executable> members = new ArrayList<>(List.of(type.getConstructors()));
    members.addAll(List.of(type.getMethods()));
    return members;
  }

  /** As in a class file: sleep(J)V. */
  private static String signatureOf(Executable member) {
    StringBuilder signature = new StringBuilder(member instanceof Method ? member.getName() : "<init>").append('(');
    for (Class<?> type : member.getParameterTypes()) signature.append(type.descriptorString());
    return signature + ")" + (member instanceof Method method ? method.getReturnType().descriptorString() : "V");
  }

  private static Class<?> load(String name) throws ClassNotFoundException {
    return Class.forName(name.replace('/', '.'), false, MissingMembers.class.getClassLoader());
  }
}
