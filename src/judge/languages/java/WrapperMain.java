package wrapper;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Serves a solution's function. Arguments: its names, joined by commas; where it may take the length; the file's classes. */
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
        int lengthAt = Integer.parseInt(args[1]);
        Method method = null;
        for (Method candidate : methods) if (method == null && isCallable(candidate, -1)) method = candidate;
        for (Method candidate : methods) if (method == null && isCallable(candidate, lengthAt)) method = candidate;
        if (method == null) {
            answers.println(methods.isEmpty() ? "missing" : "unfit");
            return;
        }
        method.setAccessible(true);
        Class<?> owner = method.getDeclaringClass();
        Object[] arguments = new Object[method.getParameterCount()];
        int rowAt = arguments.length == 1 ? 0 : 1 - lengthAt;
        Class<?> parameter = method.getParameterTypes()[rowAt];
        boolean isWide = method.getGenericParameterTypes()[rowAt].getTypeName().toLowerCase().contains("long");
        try {
            Class.forName(owner.getName());
            answers.println("ready " + (isWide ? 64 : 32) + " " + owner.getSimpleName() + "." + method.getName());
            for (String line; (line = rows.readLine()) != null; ) {
                Object target = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(owner);
                String[] words = line.split(" ");
                arguments[rowAt] = row(words, parameter, isWide);
                if (arguments.length == 2) arguments[lengthAt] = words.length - 1;
                String answer = spell(method.invoke(target, arguments));
                System.out.flush();
                answers.println(answer);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError failure) {
            report(failure.getCause());
        }
    }

    /** The methods that have one of the names. Those of Solution come first. */
    static List<Method> named(String[] args) throws ClassNotFoundException {
        List<Method> inSolution = new ArrayList<>(), elsewhere = new ArrayList<>();
        for (String name : args[0].split(","))
            for (int k = 2; k < args.length; k++) {
                Class<?> type = Class.forName(args[k], false, WrapperMain.class.getClassLoader());
                for (Method method : type.getDeclaredMethods())
                    if (method.getName().equals(name))
                        (type.getSimpleName().equals("Solution") ? inSolution : elsewhere).add(method);
            }
        inSolution.addAll(elsewhere);
        return inSolution;
    }

    static boolean isCallable(Method method, int lengthAt) {
        Type[] types = method.getGenericParameterTypes();
        return types.length == (lengthAt < 0 ? 1 : 2)
            && (lengthAt < 0 || types[lengthAt] == int.class || types[lengthAt] == long.class)
            && types[lengthAt == 0 ? 1 : 0].getTypeName().replaceAll("java\\.(util|lang)\\.", "")
                .matches("(int|long|Integer|Long)\\[]|(Array)?List<(Integer|Long)>")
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
        for (StackTraceElement frame : error.getStackTrace())
            if ("Solution.java".equals(frame.getFileName()) && shown++ < 4) System.err.println("  at " + frame);
        System.exit(1);
    }
}
