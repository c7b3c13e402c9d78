using System.Runtime.InteropServices;
using System.Text;

namespace Tumi;

/// <summary>What the generated calls share: text, counts and errors.</summary>
internal static unsafe partial class Native
{
    private const string Library = "tumi";

    private delegate int TextCall(byte* text, uint size, uint* length, byte* error);

    public static int ToInt(uint count) => (int)Math.Min(count, int.MaxValue);

    public static uint ToCount(int value, string name) =>
        value >= 0 ? (uint)value : throw new ArgumentOutOfRangeException(name, value, "It cannot be negative.");

    /// <summary>Refuses what would lie outside an array of <c>count</c>.</summary>
    public static int Index(int value, int count, string name) =>
        (uint)value < count ? value : throw new ArgumentOutOfRangeException(name, value, $"Give 0 to {count - 1}.");

    /// <summary>Refuses more elements than a C struct has room for.</summary>
    public static uint Fitting(int count, int most, string name) =>
        count <= most ? (uint)count : throw new ArgumentException($"{name} has {count} elements: give at most {most}");

    public static T NotNull<T>(T value, string name) => value ?? throw new ArgumentNullException(name);

    public static uint WithFlag(uint flags, uint flag, bool isSet) => isSet ? flags | flag : flags & ~flag;

    /// <summary>An exception as the cause of a forfeit.</summary>
    public static string Cause(Exception thrown) => thrown.ToString().Split('\n', '\r', '\0')[0];

    public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

    /// <summary>Writes as many whole characters as leave room for a NUL.</summary>
    public static void WriteText(string text, byte* to, int size) =>
        Encoding.UTF8.GetEncoder().Convert(text, new Span<byte>(to, size - 1), true, out _, out _, out _);

    public static byte[]? Utf8(string? text) => text switch
    {
        null => null,
        _ when text.Contains('\0') => throw new ArgumentException("The text has a NUL character."),
        _ => Encoding.UTF8.GetBytes(text + '\0'),
    };

    /// <summary>Throws on a failure. It gives false if the function has nothing to give.</summary>
    private static bool Check(int status, byte* error) => status switch
    {
        OK => true,
        ERROR_NOT_AVAILABLE => false,
        ERROR_INVALID_ARGUMENT => throw new ArgumentException(Text(error)),
        ERROR_OUT_OF_ORDER => throw new InvalidOperationException(Text(error)),
        _ => throw new TumiException((Failure)status, Text(error)),
    };

    /// <summary>Calls a function that writes text, and again if it needs more room.</summary>
    private static string Fetch(TextCall call)
    {
        using var scratch = Scratch.Borrow();
        byte* error = stackalloc byte[ERROR_SIZE];
        // A snapshot that does not fit costs a second decision, so start large.
        for (uint size = 1 << 16, length = 0; ; size = length + 1)
        {
            byte* text = scratch.Room<byte>((int)size);
            int status = call(text, size, &length, error);
            if (status != ERROR_BUFFER_TOO_SMALL)
            {
                return Check(status, error) ? Encoding.UTF8.GetString(text, (int)length) : "";
            }
        }
    }
}
