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
import java.util.jar.JarFile;

/**
 * Runs a program for many cases in one JVM: Resident FOLDER_OR_JAR MAIN_CLASS. An empty class
 * stands for the one that the jar names.
 *
 * <p>runner/reuse/resident.c describes the orders on descriptor 4 and the reports on descriptor 5.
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

    private static String mainClassOf(File path) throws IOException {
        try (JarFile jar = new JarFile(path)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    public static void main(String[] arguments)
            throws IOException, InterruptedException, ReflectiveOperationException {
        try {
            File classes = new File(arguments[0]);
            String mainClass = arguments[1].isEmpty() ? mainClassOf(classes) : arguments[1];
            if (FreshLoader.prepare(classes)
                    && Entry.mainOf(Class.forName(mainClass, false, new FreshLoader())) != null) {
                serve(mainClass);
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}
