package tiltlab;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Loads a program's classes anew, with System.exit and FileDescriptor's fields sent to Run. */
final class FreshLoader extends ClassLoader {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    FreshLoader() {
        super(ClassLoader.getSystemClassLoader().getParent());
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

    private static boolean belongsToRun(ClassFile.Member member) {
        if (member.owner.equals("java/io/FileDescriptor")) {
            return member.name.equals("in") || member.name.equals("out") || member.name.equals("err");
        }
        return member.owner.equals("java/lang/System") && member.name.equals("exit");
    }

    /** Reads the program once. Returns false if it needs a JVM of its own for every run. */
    static boolean prepare(File folder) throws IOException {
        Map<String, ClassFile> found = new HashMap<>();
        gather(folder, "", found);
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
        if (name.equals(Run.class.getName())) {
            return Run.class;
        }
        byte[] bytes = CLASSES.get(name);
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
