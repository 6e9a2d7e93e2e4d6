package tiltlab;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Calls a user's method, in Java or Kotlin, with the JSON values on the lines of standard input, and
 * writes what it returns. Whatever the method prints goes to standard error.
 *
 * <p>TILTLAB_CALL has its class, its name and its number of parameters. tiltlab has checked the
 * input against their types.
 */
public final class Call {
    private final char[] text;
    private int next;

    private Call(String input) {
        text = input.concat("\n").toCharArray();
    }

    private void skipToValue() {
        while (text[next] <= ' ' || text[next] == ',' || text[next] == ']') {
            next++;
        }
    }

    private long readWhole() {
        skipToValue();
        long sign = text[next] == '-' ? -1 : 1;
        long whole = 0;
        for (next += sign < 0 ? 1 : 0; text[next] >= '0' && text[next] <= '9'; next++) {
            whole = 10 * whole + sign * (text[next] - '0');
        }
        return whole;
    }

    private String readWord() {
        skipToValue();
        int start = next;
        while (text[next] > ' ' && text[next] != ',' && text[next] != ']') {
            next++;
        }
        return new String(text, start, next - start);
    }

    private String readString() {
        skipToValue();
        StringBuilder string = new StringBuilder();
        for (next++; text[next] != '"'; next++) {
            char letter = text[next];
            if (letter == '\\' && text[++next] == 'u') {
                letter = (char) Integer.parseInt(new String(text, next + 1, 4), 16);
                next += 4;
            } else if (letter == '\\') {
                letter = "\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text[next]));
            }
            string.append(letter);
        }
        next++;
        return string.toString();
    }

    /** Returns the length of the list. */
    private int readOpening() {
        skipToValue();
        int place = ++next;
        while (text[place] <= ' ') {
            place++;
        }
        int count = text[place] == ']' ? 0 : 1;
        for (int depth = 1; depth > 0; place++) {
            if (text[place] == '"') {
                for (place++; text[place] != '"'; place++) {
                    place += text[place] == '\\' ? 1 : 0;
                }
            }
            depth += text[place] == '[' ? 1 : text[place] == ']' ? -1 : 0;
            count += text[place] == ',' && depth == 1 ? 1 : 0;
        }
        return count;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof GenericArrayType) {
            Type item = ((GenericArrayType) type).getGenericComponentType();
            return Array.newInstance(erased(item), 0).getClass();
        }
        return (Class<?>) (type instanceof Class ? type : ((ParameterizedType) type).getRawType());
    }

    private Object readArray(Type item) {
        int length = readOpening();
        Object array = Array.newInstance(erased(item), length);
        for (int i = 0; i < length; i++) {
            if (item == int.class) {
                ((int[]) array)[i] = (int) readWhole();
            } else if (item == long.class) {
                ((long[]) array)[i] = readWhole();
            } else {
                Array.set(array, i, read(item));
            }
        }
        return array;
    }

    private Object readSingle(Class<?> type) {
        if (type == int.class || type == Integer.class) {
            return (int) readWhole();
        } else if (type == long.class || type == Long.class) {
            return readWhole();
        } else if (type == short.class || type == Short.class) {
            return (short) readWhole();
        } else if (type == byte.class || type == Byte.class) {
            return (byte) readWhole();
        } else if (type == double.class || type == Double.class) {
            return Double.valueOf(readWord());
        } else if (type == float.class || type == Float.class) {
            return Float.valueOf(readWord());
        } else if (type == boolean.class || type == Boolean.class) {
            return Boolean.valueOf(readWord());
        } else if (type == char.class || type == Character.class) {
            return readString().charAt(0);
        }
        return readString();
    }

    private Object read(Type type) {
        if (type instanceof WildcardType) {
            return read(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof GenericArrayType) {
            return readArray(((GenericArrayType) type).getGenericComponentType());
        } else if (type instanceof Class) {
            Class<?> plain = (Class<?>) type;
            return plain.isArray() ? readArray(plain.getComponentType()) : readSingle(plain);
        }
        Type item = ((ParameterizedType) type).getActualTypeArguments()[0];
        List<Object> list = new ArrayList<>();
        for (int length = readOpening(); list.size() < length; ) {
            list.add(read(item));
        }
        return list;
    }

    private static void writeString(String string, StringBuilder out) {
        out.append('"');
        for (char letter : string.toCharArray()) {
            if (letter < ' ' || Character.isSurrogate(letter)) {
                out.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
            } else {
                out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        out.append('"');
    }

    private static void write(Object value, StringBuilder out) {
        if (value instanceof String || value instanceof Character) {
            writeString(value.toString(), out);
        } else if (value instanceof int[]) {
            out.append(Arrays.toString((int[]) value));
        } else if (value instanceof long[]) {
            out.append(Arrays.toString((long[]) value));
        } else if (value instanceof List) {
            write(((List<?>) value).toArray(), out);
        } else if (value != null && value.getClass().isArray()) {
            out.append('[');
            for (int i = 0, length = Array.getLength(value); i < length; i++) {
                write(Array.get(value, i), out.append(i == 0 ? "" : ", "));
            }
            out.append(']');
        } else {
            out.append(value);
        }
    }

    private static Method find(Class<?> type, String name, int parameters) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name) && method.getParameterCount() == parameters
                    && !Modifier.isPrivate(method.getModifiers()) && !method.isSynthetic()
                    && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
            }
        }
        return found;
    }

    private Object call(String[] words) throws ReflectiveOperationException {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        Class<?> type = Class.forName(words[0], true, loader);
        Method method = find(type, words[1], Integer.parseInt(words[2]));
        List<Object> arguments = new ArrayList<>();
        for (Type parameter : method.getGenericParameterTypes()) {
            arguments.add(read(parameter));
        }
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        method.setAccessible(true);
        return method.invoke(instance, arguments.toArray());
    }

    /** Cuts off the calls that led here. */
    private static Throwable withoutOwnCalls(Throwable error) {
        StackTraceElement[] calls = error.getStackTrace();
        int kept = 0;
        while (kept < calls.length && !calls[kept].getClassName().matches(
                "tiltlab\\..*|.*\\.reflect\\..*Accessor.*|java\\.lang\\.Class")) {
            kept++;
        }
        error.setStackTrace(Arrays.copyOf(calls, kept));
        if (error.getCause() != null) {
            withoutOwnCalls(error.getCause());
        }
        return error;
    }

    public static void main(String[] unused) throws Throwable {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        byte[] buffer = new byte[1 << 13];
        for (int count; (count = System.in.read(buffer)) > 0; ) {
            input.write(buffer, 0, count);
        }
        PrintStream answer = System.out;
        System.setOut(System.err);
        StringBuilder out = new StringBuilder();
        try {
            write(new Call(input.toString("UTF-8")).call(System.getenv("TILTLAB_CALL").split(" ")), out);
        } catch (InvocationTargetException error) {
            throw withoutOwnCalls(error.getCause());
        } catch (ExceptionInInitializerError error) {
            throw withoutOwnCalls(error);
        } finally {
            System.err.flush();
        }
        answer.write(out.append('\n').toString().getBytes(StandardCharsets.UTF_8));
        answer.flush();
    }
}
