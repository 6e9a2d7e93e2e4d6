package tiltlab;

import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/** Loads a program's classes anew, with System.exit and FileDescriptor's fields sent to Run. */
final class FreshLoader extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final ClassLoader PLATFORM = ClassLoader.getSystemClassLoader().getParent();

    // Kotlin's library lies in the program's jar. All runs share it, but for the classes behind
    // readLine and readln, which keep a decoder and its buffers.
    private static final Pattern LIBRARY =
            Pattern.compile("kotlin/|META-INF/|org/(intellij/lang|jetbrains)/annotations/");
    private static final Pattern CONSOLE = Pattern.compile("kotlin/io/(Console|LineReader)");
    private static ClassLoader library;

    FreshLoader() {
        super(PLATFORM);
    }

    private static void gather(File folder, String prefix, Map<String, ClassFile> found)
            throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (name.endsWith(".class")) {
                found.put(name.substring(0, name.lastIndexOf('.')),
                        new ClassFile(Files.readAllBytes(file.toPath())));
            } else if (file.isDirectory() && !name.equals("tiltlab")) {
                gather(file, name + "/", found);
            }
        }
    }

    private static byte[] read(JarFile jar, JarEntry entry) throws IOException {
        byte[] bytes = new byte[(int) entry.getSize()];
        try (DataInputStream stream = new DataInputStream(jar.getInputStream(entry))) {
            stream.readFully(bytes);
        }
        return bytes;
    }

    private static void gatherKotlin(File path, Map<String, ClassFile> found) throws IOException {
        library = new URLClassLoader(new URL[] {path.toURI().toURL()}, PLATFORM);
        try (JarFile jar = new JarFile(path)) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().endsWith(".class")) {
                    continue;
                }
                String name = entry.getName().substring(0, entry.getName().lastIndexOf('.'));
                if (CONSOLE.matcher(name).lookingAt()) {
                    CLASSES.put(name.replace('/', '.'), read(jar, entry));
                } else if (!LIBRARY.matcher(name).lookingAt()) {
                    found.put(name, new ClassFile(read(jar, entry)));
                }
            }
        }
    }

    private static boolean belongsToRun(ClassFile.Member member) {
        if (member.owner.equals("java/io/FileDescriptor")) {
            return member.name.equals("in") || member.name.equals("out") || member.name.equals("err");
        }
        return member.owner.equals("java/lang/System") && member.name.equals("exit");
    }

    /** Reads the program once. Returns false if it needs a JVM of its own for every run. */
    static boolean prepare(File folderOrJar) throws IOException {
        Map<String, ClassFile> found = new HashMap<>();
        if (folderOrJar.isDirectory()) {
            gather(folderOrJar, "", found);
        } else {
            gatherKotlin(folderOrJar, found);
        }
        for (Map.Entry<String, ClassFile> entry : found.entrySet()) {
            ClassFile file = entry.getValue();
            if (!Suitability.allows(file, found.keySet())) {
                return false;
            }
            List<ClassFile.Member> moved = new ArrayList<>();
            for (ClassFile.Member member : file.members) {
                if (belongsToRun(member)) {
                    moved.add(member);
                }
            }
            CLASSES.put(entry.getKey().replace('/', '.'), file.redirect(moved, "tiltlab/Run"));
        }
        return true;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Run.class.getName()) || name.equals("tiltlab.Call")) {
            return Class.forName(name);
        }
        byte[] bytes = CLASSES.get(name);
        if (bytes != null) {
            return defineClass(name, bytes, 0, bytes.length);
        }
        if (library == null) {
            throw new ClassNotFoundException(name);
        }
        return library.loadClass(name);
    }
}
