// Calls Solution.java as a site does. The arguments are list or set, and the method's names.

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public class Driver {
    public static void main(String[] arguments) throws Throwable {
        Method method = find(Arrays.asList(arguments).subList(1, arguments.length));
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintStream answers = new PrintStream(new FileOutputStream("answers", true), true, "UTF-8");
        answers.println(method != null ? "ready" : "missing");
        for (String count; method != null && (count = lines.readLine()) != null; ) {
            String begin = lines.readLine(), end = lines.readLine();
            List<String> words = new ArrayList<>();
            while (words.size() < Integer.parseInt(count)) words.add(lines.readLine());

            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            method.setAccessible(true);
            Object list = convert(words, method.getParameterTypes()[2]);
            try {
                answers.println(json(method.invoke(constructor.newInstance(), begin, end, list)));
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }

    static Method find(List<String> names) {
        try {
            return Arrays.stream(Class.forName("Solution").getDeclaredMethods())
                .filter(method -> names.contains(method.getName()) && method.getParameterCount() == 3)
                .filter(method -> method.getParameterTypes()[0] == String.class)
                .min(Comparator.comparing(method -> !Modifier.isPublic(method.getModifiers())))
                .orElse(null);
        } catch (ClassNotFoundException missing) {
            return null;
        }
    }

    static Object convert(List<String> words, Class<?> type) {
        if (type.isArray()) return words.toArray(new String[0]);
        return Set.class.isAssignableFrom(type) ? new HashSet<>(words) : words;
    }

    static String json(Object value) {
        if (value instanceof Object[]) return json(Arrays.asList((Object[]) value));
        if (value instanceof Iterable) {
            StringJoiner array = new StringJoiner(",", "[", "]");
            for (Object item : (Iterable<?>) value) array.add(json(item));
            return array.toString();
        }
        if (!(value instanceof String)) return String.valueOf(value);
        StringBuilder text = new StringBuilder("\"");
        for (char c : ((String) value).toCharArray()) {
            text.append(c < ' ' || c == '"' || c == '\\' ? String.format("\\u%04x", (int) c) : c);
        }
        return text + "\"";
    }
}
