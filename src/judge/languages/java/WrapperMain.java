package wrapper;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Serves a solution's function. Arguments: its names, joined by commas, then the file's classes. */
public class WrapperMain {
    public static void main(String[] args) throws Exception {
        // Java has no public way to open a descriptor by its number.
        FileDescriptor channel = new FileDescriptor();
        Field number = FileDescriptor.class.getDeclaredField("fd");
        number.setAccessible(true);
        number.setInt(channel, 3);
        BufferedReader rows = new BufferedReader(new InputStreamReader(new FileInputStream(channel)));
        PrintStream answers = new PrintStream(new BufferedOutputStream(new FileOutputStream(channel)), true, "UTF-8");

        List<Method> methods = named(args);
        Method method = null;
        for (Method candidate : methods) if (method == null && isCallable(candidate)) method = candidate;
        if (method == null) {
            answers.println(methods.isEmpty() ? "missing" : "unfit");
            return;
        }
        method.setAccessible(true);
        Class<?> owner = method.getDeclaringClass();
        Class<?> parameter = method.getParameterTypes()[0];
        try {
            Class.forName(owner.getName());
            answers.println("ready " + (parameter == int[].class ? 32 : 64) + " " + owner.getSimpleName() + "." + method.getName());
            for (String line; (line = rows.readLine()) != null; ) {
                Object target = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner);
                answers.println(spell(method.invoke(target, row(line.split(" "), parameter))));
            }
        } catch (InvocationTargetException | ExceptionInInitializerError failure) {
            report(failure.getCause());
        }
    }

    /** The methods that have one of the names. Those of Solution come first. */
    static List<Method> named(String[] args) throws ClassNotFoundException {
        List<Method> inSolution = new ArrayList<>(), elsewhere = new ArrayList<>();
        for (String name : args[0].split(","))
            for (int k = 1; k < args.length; k++) {
                Class<?> type = Class.forName(args[k], false, WrapperMain.class.getClassLoader());
                for (Method method : type.getDeclaredMethods())
                    if (method.getName().equals(name) && type != WrapperMain.class)
                        (type.getSimpleName().equals("Solution") ? inSolution : elsewhere).add(method);
            }
        inSolution.addAll(elsewhere);
        return inSolution;
    }

    static boolean isCallable(Method method) {
        Class<?>[] parameters = method.getParameterTypes();
        return parameters.length == 1
            && (parameters[0] == int[].class || parameters[0] == long[].class)
            && (Modifier.isStatic(method.getModifiers()) || constructorOf(method.getDeclaringClass()) != null);
    }

    /** The constructor that takes nothing or, for an inner class, only an instance of the outer one. */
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

    static Object row(String[] words, Class<?> type) {
        Object row = Array.newInstance(type.getComponentType(), words.length - 1);
        for (int k = 1; k < words.length; k++) {
            if (type == int[].class) Array.setInt(row, k - 1, Integer.parseInt(words[k]));
            else Array.setLong(row, k - 1, Long.parseLong(words[k]));
        }
        return row;
    }

    static String spell(Object answer) {
        if (answer instanceof int[]) return Arrays.toString((int[]) answer);
        if (answer instanceof long[]) return Arrays.toString((long[]) answer);
        return String.valueOf(answer).replace('\n', ' ');
    }

    /** Prints the solution's innermost frames, and none of ours. */
    static void report(Throwable error) {
        System.err.println(error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace())
            if ("Solution.java".equals(frame.getFileName()) && shown++ < 4) System.err.println("  at " + frame);
        System.exit(1);
    }
}
