namespace Tumi.Tests;

internal static class Expect
{
    public static void That(bool condition) => Same(true, condition);

    public static void Same<T>(T expected, T actual)
    {
        if (!Equals(expected, actual))
        {
            throw new InvalidDataException($"expected <{expected}> but got <{actual}>");
        }
    }

    public static void Mentions(object text, params string[] parts) =>
        Array.ForEach(parts, part => Same(part, text.ToString().Contains(part) ? part : text.ToString()));

    public static void Throws<T>(string mention, Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T thrown)
        {
            Mentions(thrown.Message, mention);
            return;
        }
        throw new InvalidDataException($"expected a {typeof(T).Name} about {mention}");
    }

    public static string Joined<T>(IEnumerable<T>? items) => string.Join(" ", items!);
}
