package wrapper;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/**
 * Serves a solution's function. The arguments are its names, joined by commas, then the place where
 * it may take the length, and then the file's classes.
 */
public class WrapperMain {
    static final int NO_LENGTH = -1;
    static final String ROW_TYPES = "(int|long|Integer|Long)\\[]|(Array)?List<(Integer|Long)>";

    public static void main(String[] args) throws Exception {
        FileDescriptor channel = descriptor(3);
        Reader rows = new InputStreamReader(new FileInputStream(channel));
        OutputStream output = new BufferedOutputStream(new FileOutputStream(channel));
        PrintStream answers = new PrintStream(output, true, "UTF-8");

        String[] classes = Arrays.copyOfRange(args, 2, args.length);
        List<Method> methods = named(args[0].split(","), classes);
        int lengthAt = Integer.parseInt(args[1]);
        Method method = firstCallable(methods, NO_LENGTH);
        if (method == null) method = firstCallable(methods, lengthAt);
        if (method == null) {
            answers.println(methods.isEmpty() ? "missing" : "unfit");
            return;
        }
        try {
            serve(method, lengthAt, new BufferedReader(rows), answers);
        } catch (InvocationTargetException | ExceptionInInitializerError failure) {
            report(failure.getCause());
        }
    }

    /** Java has no public way to open a descriptor by its number. */
    static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        FileDescriptor descriptor = new FileDescriptor();
        Field field = FileDescriptor.class.getDeclaredField("fd");
        field.setAccessible(true);
        field.setInt(descriptor, number);
        return descriptor;
    }

    static void serve(Method method, int lengthAt, BufferedReader rows, PrintStream answers)
            throws IOException, ReflectiveOperationException {
        method.setAccessible(true);
        Class<?> owner = method.getDeclaringClass();
        Object[] arguments = new Object[method.getParameterCount()];
        int rowAt = arguments.length == 1 ? 0 : 1 - lengthAt;
        Class<?> parameter = method.getParameterTypes()[rowAt];
        String rowType = method.getGenericParameterTypes()[rowAt].getTypeName();
        boolean isWide = rowType.toLowerCase().contains("long");

        // Static initialisers run now, and so do not count against the first row.
        Class.forName(owner.getName());
        String label = owner.getSimpleName() + "." + method.getName();
        answers.println("ready " + (isWide ? 64 : 32) + " " + label);
        for (String line; (line = rows.readLine()) != null; ) {
            Object target = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner);
            String[] words = line.split(" ");
            arguments[rowAt] = row(words, parameter, isWide);
            if (arguments.length == 2) arguments[lengthAt] = words.length - 1;
            String answer = spell(method.invoke(target, arguments));
            System.out.flush();
            answers.println(answer);
        }
    }

    /** The methods that have one of the names. Those of Solution come first. */
    static List<Method> named(String[] names, String[] classes) throws ClassNotFoundException {
        List<Method> inSolution = new ArrayList<>();
        List<Method> elsewhere = new ArrayList<>();
        for (String name : names) {
            for (String className : classes) {
                Class<?> type = Class.forName(className, false, WrapperMain.class.getClassLoader());
                boolean isSolution = type.getSimpleName().equals("Solution");
                List<Method> found = isSolution ? inSolution : elsewhere;
                for (Method method : type.getDeclaredMethods()) {
                    if (method.getName().equals(name)) found.add(method);
                }
            }
        }
        inSolution.addAll(elsewhere);
        return inSolution;
    }

    static Method firstCallable(List<Method> methods, int lengthAt) {
        for (Method method : methods) {
            if (isCallable(method, lengthAt)) return method;
        }
        return null;
    }

    static boolean isCallable(Method method, int lengthAt) {
        Type[] types = method.getGenericParameterTypes();
        boolean hasLength = lengthAt != NO_LENGTH;
        if (types.length != (hasLength ? 2 : 1)) return false;
        if (hasLength && types[lengthAt] != int.class && types[lengthAt] != long.class) {
            return false;
        }
        String rowType = types[lengthAt == 0 ? 1 : 0].getTypeName();
        if (!rowType.replaceAll("java\\.(util|lang)\\.", "").matches(ROW_TYPES)) return false;
        return Modifier.isStatic(method.getModifiers())
            || constructorOf(method.getDeclaringClass()) != null;
    }

    /** The constructor that takes nothing or, for an inner class, only an outer instance. */
    static Constructor<?> constructorOf(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) return null;
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        if (isInner && constructorOf(type.getEnclosingClass()) == null) return null;
        for (Constructor<?> constructor : type.getDeclaredConstructors())
            if (constructor.getParameterCount() == (isInner ? 1 : 0)) return constructor;
        return null;
    }

    static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = constructorOf(type);
        constructor.setAccessible(true);
        return constructor.getParameterCount() == 0
            ? constructor.newInstance()
            : constructor.newInstance(instanceOf(type.getEnclosingClass()));
    }

    static Object row(String[] words, Class<?> type, boolean isWide) {
        List<Object> values = new ArrayList<>();
        for (int k = 1; k < words.length; k++) {
            if (isWide) values.add(Long.valueOf(words[k]));
            else values.add(Integer.valueOf(words[k]));
        }
        if (!type.isArray()) return values;
        Object row = Array.newInstance(type.getComponentType(), values.size());
        for (int k = 0; k < values.size(); k++) Array.set(row, k, values.get(k));
        return row;
    }

    static String spell(Object answer) {
        if (answer instanceof int[]) return Arrays.toString((int[]) answer);
        if (answer instanceof long[]) return Arrays.toString((long[]) answer);
        return String.valueOf(answer).replace('\n', ' ');
    }

    /** Prints the solution's innermost frames, and none of ours. */
    static void report(Throwable error) {
        System.out.flush();
        System.err.println(error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isSolutions = "Solution.java".equals(frame.getFileName());
            if (isSolutions && shown++ < 4) System.err.println("  at " + frame);
        }
        System.exit(1);
    }
}
