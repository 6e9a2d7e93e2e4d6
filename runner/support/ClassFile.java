package tiltlab;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The constant pool of a compiled class, which names all that the class uses. */
final class ClassFile {
    // Tags of the pool's entries, and by tag the size of each entry that has a fixed one.
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7;
    private static final int FIELD = 9, INTERFACE_METHOD = 11;
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    /** A field or method that the class refers to. */
    static final class Member {
        final String owner, name;
        private final int offset;

        Member(String owner, String name, int offset) {
            this.owner = owner;
            this.name = name;
            this.offset = offset;
        }
    }

    final List<Member> members = new ArrayList<>();
    final List<String> texts = new ArrayList<>();

    private final ByteBuffer file;
    private final int[] entries;
    private final int end;

    ClassFile(byte[] bytes) {
        file = ByteBuffer.wrap(bytes);
        entries = new int[file.getChar(COUNT_OFFSET)];
        int offset = COUNT_OFFSET + 2;
        for (int i = 1; i < entries.length; i++) {
            entries[i] = offset;
            int tag = bytes[offset];
            offset += 1 + (tag == UTF8 ? 2 + file.getChar(offset + 1) : SIZES[tag]);
            if (tag == LONG || tag == DOUBLE) {
                i++;
            }
        }
        end = offset;
        for (int entry : entries) {
            int tag = entry == 0 ? 0 : bytes[entry];
            if (tag == UTF8) {
                texts.add(textAt(entry));
            } else if (tag >= FIELD && tag <= INTERFACE_METHOD) {
                members.add(new Member(nameAt(entry + 1), nameAt(entry + 3), entry));
            }
        }
    }

    private String textAt(int entry) {
        return new String(file.array(), entry + 3, file.getChar(entry + 1), StandardCharsets.UTF_8);
    }

    /** The text that the first field of the entry named at `offset` refers to. */
    private String nameAt(int offset) {
        return textAt(entries[file.getChar(entries[file.getChar(offset)] + 1)]);
    }

    /** The class, changed to look for these members in another. */
    byte[] redirect(List<Member> moved, String newOwner) throws IOException {
        ByteBuffer copy = ByteBuffer.wrap(file.array().clone());
        int nameIndex = entries.length, classIndex = nameIndex + 1;
        for (Member member : moved) {
            copy.putChar(member.offset + 1, (char) classIndex);
        }
        copy.putChar(COUNT_OFFSET, (char) (classIndex + 1));
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(copy.array(), 0, end);
        out.writeByte(UTF8);
        out.writeUTF(newOwner);
        out.writeByte(CLASS);
        out.writeShort(nameIndex);
        out.write(copy.array(), end, copy.capacity() - end);
        return changed.toByteArray();
    }
}
