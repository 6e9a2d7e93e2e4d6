package tiltlab;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/**
 * Runs a Java program for many cases in one JVM: Resident CLASS_FOLDER MAIN_CLASS.
 *
 * <p>It greets on descriptor 5 with its process number, or exits if the program does not suit it.
 * An order on descriptor 4 is a count and that many arguments, each ended by a NUL. The answer is
 * two bytes: the exit status, and whether this JVM can take another order.
 */
public final class Resident {
    private Resident() {}

    private static String[] readArguments(DataInputStream orders) throws IOException {
        String[] arguments = new String[orders.readInt()];
        for (int i = 0; i < arguments.length; i++) {
            ByteArrayOutputStream word = new ByteArrayOutputStream();
            for (byte next; (next = orders.readByte()) != 0; ) {
                word.write(next);
            }
            arguments[i] = word.toString("UTF-8");
        }
        return arguments;
    }

    private static void serve(String mainClass) throws IOException, InterruptedException {
        int process = Integer.parseInt(new File("/proc/self").getCanonicalFile().getName());
        try (DataInputStream orders = new DataInputStream(
                        new BufferedInputStream(new FileInputStream("/proc/self/fd/4")));
                OutputStream reports = new FileOutputStream("/proc/self/fd/5")) {
            Run.measureBuffer();
            reports.write(ByteBuffer.allocate(Integer.BYTES).putInt(process).array());
            for (boolean reusable = true; reusable; ) {
                Run run = new Run(mainClass, readArguments(orders));
                int status = run.complete();
                reusable = run.leftNothing();
                reports.write(new byte[] {(byte) status, (byte) (reusable ? 1 : 0)});
            }
        }
    }

    public static void main(String[] arguments)
            throws IOException, InterruptedException, ReflectiveOperationException {
        try {
            if (FreshLoader.prepare(new File(arguments[0]))
                    && Entry.mainOf(Class.forName(arguments[1], false, new FreshLoader())) != null) {
                serve(arguments[1]);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
