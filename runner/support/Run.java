package tiltlab;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;

/**
 * One run of a program in the resident JVM. It has a class loader, a main thread and standard
 * streams of its own, so static fields start afresh and closing a stream has its true effect.
 * When it ends its streams are closed from under it, and what was still buffered is lost.
 */
public final class Run implements Runnable {
    /** What the program's uses of FileDescriptor.in, out and err reach instead. */
    public static FileDescriptor in, out, err;

    private static final long UNWINDING_MILLISECONDS = 500;
    private static final ThreadGroup THREADS = new ThreadGroup("main");
    private static int bufferBytes;
    private static volatile Run current;

    private final String mainClass;
    private final String[] arguments;
    private final Thread controller = Thread.currentThread();
    private Closeable[] files;
    private boolean ended;
    private int status;

    Run(String mainClass, String[] arguments) {
        this.mainClass = mainClass;
        this.arguments = arguments;
    }

    /** Unwinds a thread that asked to exit. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1L;

        Exit() {
            super(null, null, false, false);
        }
    }

    /** What the program's calls of System.exit reach instead. */
    public static void exit(int code) {
        current.endWith(code);
        throw new Exit();
    }

    /** Finds how many single bytes the real System.out holds back; versions differ. */
    static void measureBuffer() throws IOException {
        try (FileInputStream pipe = new FileInputStream("/proc/self/fd/1")) {
            int before = pipe.available();
            for (int written = 0; written < 1 << 20 && pipe.available() == before; written++) {
                System.out.write(' ');
            }
            bufferBytes = pipe.available() - before;
        }
    }

    private void openStreams() throws IOException {
        FileInputStream input = new FileInputStream("/proc/self/fd/0");
        FileOutputStream output = new FileOutputStream("/proc/self/fd/1", true);
        FileOutputStream errors = new FileOutputStream("/proc/self/fd/2", true);
        files = new Closeable[] {input, output, errors};
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output, bufferBytes), true));
        System.setErr(new PrintStream(new BufferedOutputStream(errors, bufferBytes), true));
    }

    /** As the launcher of a JVM would record it. */
    private String commandLine() {
        StringBuilder line = new StringBuilder(mainClass);
        for (String argument : arguments) {
            line.append(' ').append(argument);
        }
        return line.toString();
    }

    /** Only the first call counts. */
    private synchronized void endWith(int code) {
        if (ended) {
            return;
        }
        ended = true;
        status = code;
        for (Closeable file : files) {
            try {
                file.close();
            } catch (IOException error) {
                Runtime.getRuntime().halt(1); // The run is left to a fresh process.
            }
        }
        controller.interrupt();
    }

    private void failWith(Throwable error) {
        synchronized (this) {
            if (ended) {
                return;
            }
            status = 1;
        }
        Thread main = Thread.currentThread();
        main.getUncaughtExceptionHandler().uncaughtException(main, error);
    }

    /** The program's main thread. */
    @Override
    public void run() {
        try {
            ClassLoader loader = new FreshLoader();
            Thread.currentThread().setContextClassLoader(loader);
            Entry.start(Class.forName(mainClass, true, loader), arguments);
        } catch (InvocationTargetException error) {
            failWith(error.getCause());
        } catch (ReflectiveOperationException | Error error) {
            failWith(error);
        }
    }

    /** One of the program's threads, or null. */
    private static Thread findThread(boolean daemonsToo) {
        Thread[] threads = new Thread[8];
        int count;
        while ((count = THREADS.enumerate(threads)) == threads.length) {
            threads = new Thread[2 * count];
        }
        for (int i = 0; i < count; i++) {
            if (daemonsToo || !threads[i].isDaemon()) {
                return threads[i];
            }
        }
        return null;
    }

    /** Returns the exit status, at the moment when a JVM of its own would have ended. */
    int complete() throws IOException {
        openStreams();
        System.setProperty("sun.java.command", commandLine());
        current = this;
        new Thread(THREADS, this, "main").start();
        try {
            for (Thread thread; (thread = findThread(false)) != null; ) {
                thread.join();
            }
        } catch (InterruptedException exited) {
            // The status is set, whatever the other threads are doing.
        }
        synchronized (this) {
            endWith(status);
            Thread.interrupted();
            return status;
        }
    }

    /** Whether all its threads are gone. One that lives on would reach into the next run. */
    boolean leftNothing() throws InterruptedException {
        for (Thread thread; (thread = findThread(true)) != null; ) {
            thread.join(UNWINDING_MILLISECONDS);
            if (thread.isAlive()) {
                return false;
            }
        }
        return true;
    }
}
