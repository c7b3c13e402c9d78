package hosts;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Prints all that code outside the package can use of a jar, one fact a line. */
public final class PublicApi {
    private static final Set<String> FACTS = new TreeSet<>();

    private PublicApi() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        try (JarFile jar = new JarFile(arguments[0])) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().matches("tumi/[\\w$]+\\.class")) {
                    String name = entry.getName().replace(".class", "").replace('/', '.');
                    describe(Class.forName(name, false, PublicApi.class.getClassLoader()));
                }
            }
        }
        FACTS.forEach(System.out::println);
    }

    private static void describe(Class<?> type) throws IllegalAccessException {
        for (Class<?> outer = type; outer != null; outer = outer.getEnclosingClass()) {
            if (!Modifier.isPublic(outer.getModifiers())) {
                return;
            }
        }
        add(type, type.toGenericString());
        if (type.getSuperclass() != null && type.getSuperclass() != Object.class) {
            add(type, "extends " + type.getGenericSuperclass().getTypeName());
        }
        for (Type parent : type.getGenericInterfaces()) {
            add(type, "implements " + parent.getTypeName());
        }
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            add(constructor, constructor.toGenericString());
        }
        for (Method method : type.getDeclaredMethods()) {
            add(method, method.toGenericString());
        }
        for (Field field : type.getFields()) {
            // The compiler copies such a value into its users.
            boolean isConstant =
                    field.getType().isPrimitive() && Modifier.isStatic(field.getModifiers());
            add(field, field.toGenericString() + (isConstant ? " = " + field.get(null) : ""));
        }
    }

    private static void add(Member member, String fact) {
        int visible = Modifier.PUBLIC | Modifier.PROTECTED;
        if ((member.getModifiers() & visible) != 0 && !member.isSynthetic()) {
            Class<?> type = member.getDeclaringClass();
            add(type, fact.replace(type.getName() + ".", ""));
        }
    }

    private static void add(Class<?> type, String fact) {
        FACTS.add(type.getName() + ": " + fact.replace("public ", ""));
    }
}
