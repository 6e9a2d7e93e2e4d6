package tiltlab;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Runs a Java program for many cases in one JVM: Resident CLASS_FOLDER MAIN_CLASS.
 *
 * <p>A byte on descriptor 4 orders a run, and its exit status goes back on descriptor 5. Every run
 * has a class loader of its own, so static fields start afresh.
 */
public final class Resident {
    private static volatile int status;
    private static volatile boolean exited;

    private Resident() {}

    /** Unwinds a thread that asked to exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1L;

        Exit() {
            super(null, null, false, false);
        }
    }

    /** What the program's calls of System.exit reach instead. */
    public static void exit(int code) {
        System.out.flush();
        if (!exited) {
            status = code;
            exited = true;
        }
        throw new Exit();
    }

    /** The program's threads. Only an exception in the main one changes the exit status. */
    private static final class Threads extends ThreadGroup {
        Threads() {
            super("program");
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!exited) {
                error.printStackTrace();
            }
        }

        /** Waits as the JVM would, and returns whether every other thread has ended. */
        boolean await() throws InterruptedException {
            Thread[] threads = new Thread[64];
            for (boolean waited = true; waited; ) {
                waited = false;
                for (int i = enumerate(threads) - 1; i >= 0; i--) {
                    if (!threads[i].isDaemon() && threads[i] != Thread.currentThread()) {
                        threads[i].join();
                        waited = true;
                    }
                }
            }
            return activeCount() == 1;
        }
    }

    private static void resetStreams() {
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)) {
            @Override
            public void close() {}
        });
        OutputStream file = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (!exited) {
                    super.write(bytes, start, length);
                }
            }

            @Override
            public void close() {}
        };
        System.setOut(new PrintStream(new BufferedOutputStream(file), true));
    }

    private static void callMain(ClassLoader loader, String name, String[] arguments) {
        try {
            Method main = Class.forName(name, true, loader).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) arguments);
        } catch (ReflectiveOperationException | Error error) {
            if (!exited) {
                (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace();
                status = 1;
            }
        }
    }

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

    private static void serve(Threads threads, Path folder, String mainClass) {
        try (DataInputStream orders = new DataInputStream(new BufferedInputStream(new FileInputStream("/proc/self/fd/4")));
                OutputStream reports = new FileOutputStream("/proc/self/fd/5")) {
            reports.write(ByteBuffer.allocate(4).putInt((int) ProcessHandle.current().pid()).array());
            while (true) {
                String[] arguments = readArguments(orders);
                status = 0;
                exited = false;
                resetStreams();
                callMain(new FreshLoader(folder), mainClass, arguments);
                if (!threads.await()) {
                    break; // A daemon thread would carry state into the next case.
                }
                reports.write(new byte[] {(byte) status, 1});
            }
        } catch (IOException | InterruptedException error) {
            error.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    // One thread serves as every run's main thread: starting one costs more than a small case.
    public static void main(String[] arguments) {
        Threads threads = new Threads();
        new Thread(threads, () -> serve(threads, Paths.get(arguments[0]), arguments[1]), "main").start();
    }
}
