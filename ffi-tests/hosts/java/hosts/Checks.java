package hosts;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import tumi.Deciders;

/** Runs every public method of the classes of checks, all in one JVM. */
public final class Checks {
    private static final Class<?>[] GROUPS = {
        Values.class,
        Deciding.class,
        Driving.class,
        Steering.class,
        Opposing.class,
        PuyoVariants.class,
        Guideline.class,
        Snapshotting.class,
        Refereeing.class,
        BadInput.class,
        Lifetimes.class,
        Threads.class
    };

    private Checks() {}

    public static void main(String[] arguments) throws IllegalAccessException {
        int passed = 0;
        int failed = 0;
        for (Class<?> group : GROUPS) {
            for (Method check : group.getDeclaredMethods()) {
                try {
                    if (Modifier.isPublic(check.getModifiers())) {
                        check.invoke(null);
                        passed++;
                    }
                } catch (InvocationTargetException failure) {
                    System.err.println("FAILED " + group.getSimpleName() + "." + check.getName());
                    failure.getCause().printStackTrace();
                    failed++;
                }
            }
        }
        System.out.println(
                Deciders.backEnd() + (passed > 0 && failed == 0 ? " passed" : " failed"));
        System.exit(failed == 0 ? 0 : 1);
    }
}
