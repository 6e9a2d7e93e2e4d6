package tiltlab;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Finds and calls a program's main method as this JVM's own launcher would. */
final class Entry {
    /** From this version a main method need not be public or static, or take arguments. */
    private static final double FIRST_LENIENT_VERSION = 25;

    private Entry() {}

    private static Method declared(Class<?> type, Class<?>... parameters) {
        try {
            Method main = type.getDeclaredMethod("main", parameters);
            boolean fits = main.getReturnType() == void.class
                    && !Modifier.isPrivate(main.getModifiers());
            return fits ? main : null;
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    /** Null if the class itself has none that would be launched. */
    static Method mainOf(Class<?> type) {
        Method main = declared(type, String[].class);
        String version = System.getProperty("java.specification.version");
        if (Double.parseDouble(version) >= FIRST_LENIENT_VERSION) {
            boolean inherits = type.getSuperclass() != Object.class || type.getInterfaces().length > 0;
            return main != null || inherits ? main : declared(type);
        }
        int wanted = Modifier.PUBLIC | Modifier.STATIC;
        return main != null && (main.getModifiers() & wanted) == wanted ? main : null;
    }

    static void start(Class<?> type, String[] arguments) throws ReflectiveOperationException {
        Method main = mainOf(type);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(!Modifier.isPrivate(constructor.getModifiers()));
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }
}
