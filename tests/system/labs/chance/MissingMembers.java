package referee.harness.chance;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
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
        for (Executable member : membersOf(load(entry.getKey()))) require(present, signatureOf(member), member);
      }
    }
    for (var entry : StandIns.METHODS.entrySet()) {
      String[] key = entry.getKey().split("\\.");
      StandIn standIn = entry.getValue();
      List<String> present = membersOf(load(standIn.owner())).stream().map(MissingMembers::signatureOf).toList();
      String receiver = standIn.receiver() == null ? "" : "L" + standIn.receiver() + ";";
      for (Method method : load(key[0]).getMethods()) {
        String signature = signatureOf(method);
        if (!signature.startsWith(key[1].contains("(") ? key[1] : key[1] + "(")) continue;
        require(present, standIn.name() + "(" + receiver + signature.substring(signature.indexOf('(') + 1), method);
      }
    }
    System.out.println(count);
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
