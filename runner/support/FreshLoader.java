package tiltlab;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads a program's classes anew, with their calls of System.exit sent to Resident.exit. */
final class FreshLoader extends ClassLoader {
    // Tags of the constant pool, and by tag the size of each entry that has a fixed one.
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int POOL_COUNT_OFFSET = 8;
    private static final Map<String, byte[]> PATCHED = new ConcurrentHashMap<>();

    private final Path folder;

    FreshLoader(Path folder) {
        super(ClassLoader.getSystemClassLoader().getParent());
        this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Resident.class.getName())) {
            return Resident.class;
        }
        byte[] bytes = PATCHED.get(name);
        if (bytes == null) {
            try {
                bytes = redirectExit(Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class")));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            PATCHED.put(name, bytes);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** The text that the first field of the entry named at `offset` refers to. */
    private static String nameAt(ByteBuffer file, int[] entries, int offset) {
        int text = entries[file.getChar(entries[file.getChar(offset)] + 1)];
        return new String(file.array(), text + 3, file.getChar(text + 1), StandardCharsets.UTF_8);
    }

    private static byte[] redirectExit(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(POOL_COUNT_OFFSET);
        int[] entries = new int[count];
        int end = POOL_COUNT_OFFSET + 2;
        for (int i = 1; i < count; i++) {
            entries[i] = end;
            int tag = bytes[end];
            end += 1 + (tag == UTF8 ? 2 + file.getChar(end + 1) : SIZES[tag]);
            if (tag == LONG || tag == DOUBLE) {
                i++;
            }
        }
        for (int entry : entries) {
            if (entry != 0 && bytes[entry] == METHOD
                    && nameAt(file, entries, entry + 1).equals("java/lang/System")
                    && nameAt(file, entries, entry + 3).equals("exit")) {
                file.putChar(entry + 1, (char) (count + 1));
            }
        }
        file.putChar(POOL_COUNT_OFFSET, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(bytes, 0, end);
        out.writeByte(UTF8);
        out.writeUTF("tiltlab/Resident");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }
}
