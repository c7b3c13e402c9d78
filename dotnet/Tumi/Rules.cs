using static System.Globalization.CultureInfo;

namespace Tumi;

/// <summary>
/// The rules of a game, which never change. Each key of a rules spec has a property, and a <c>With</c> method that
/// checks its value. Keys that contradict each other are refused when the rules are used. Columns count from 0
/// here, and from 1 in a spec and in errors.
/// </summary>
/// <typeparam name="TSelf">The class of one game's rules.</typeparam>
public abstract class Rules<TSelf>
{
    private protected Rules() { }

    /// <summary>The value of any key, as a spec writes it.</summary>
    public abstract string this[string key] { get; }

    /// <summary>A copy with any key set from its text in a spec.</summary>
    public abstract TSelf WithKey(string key, string value);

    private protected bool Flag(string key) => this[key] == "yes";

    private protected TSelf WithFlag(bool value, string key) => WithKey(key, value ? "yes" : "no");

    // An offset is what a spec adds to a number.
    private protected int Number(string key, int offset) => List(key, offset)[0];

    private protected TSelf WithNumber(int value, string key, int offset) => WithList([value], key, offset);

    private protected int? Optional(string key) => this[key] == "none" ? null : Number(key, 0);

    private protected TSelf WithOptional(int? value, string key) =>
        WithKey(key, value?.ToString(InvariantCulture) ?? "none");

    // It is empty for a word, such as the combo's "multiplier".
    private protected int[] List(string key, int offset) =>
        [.. this[key].Split('+').Where(it => char.IsDigit(it[0])).Select(it => Native.ToInt(uint.Parse(it, InvariantCulture)) - offset)];

    private protected TSelf WithList(int[] value, string key, int offset) =>
        WithKey(key, string.Join('+', value.Select(it => ((long)it + offset).ToString(InvariantCulture))));

    private protected int Word(string key, params string[] words) => Array.IndexOf(words, this[key]);

    private protected TSelf WithWord(int value, string key, params string[] words) =>
        WithKey(key, words[Native.Index(value, words.Length, key)]);
}
