// As much of Unreal's core types as generated migration code uses, with the engine's documented behaviour.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <strings.h>
#include <vector>

#define TEXT(x) x
#define USTRUCT(...)
#define UCLASS(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY() public: static struct UStruct* StaticStruct();

using int32 = int32_t;
using uint8 = uint8_t;
template <typename T> using TFunction = std::function<T>;
namespace ESearchCase { enum Type { CaseSensitive, IgnoreCase }; }

template <typename T> struct TArray
{
	std::vector<T> Items;
	TArray() = default;
	TArray(std::initializer_list<T> List) : Items(List) {}
	int32 Num() const { return static_cast<int32>(Items.size()); }
	void Add(const T& Item) { Items.push_back(Item); }
	T& Last() { return Items.at(Items.size() - 1); }
	const T& operator[](int32 Index) const { return Items.at(Index); }
	auto begin() const { return Items.begin(); }
	auto end() const { return Items.end(); }
};

// As in the engine, == ignores letter case.
struct FString
{
	std::string Text;
	FString() = default;
	FString(const char* Chars) : Text(Chars) {}
	const char* operator*() const { return Text.c_str(); }
	friend bool operator==(const FString& A, const FString& B) { return strcasecmp(*A, *B) == 0; }
	friend FString operator+(const FString& A, const FString& B) { return (A.Text + B.Text).c_str(); }
	bool Equals(const FString& Other, ESearchCase::Type Case) const
	{
		return Case == ESearchCase::CaseSensitive ? Text == Other.Text : *this == Other;
	}
	bool IsNumeric() const { return !Text.empty() && Text.find_first_not_of("+-.0123456789") == std::string::npos; }
	static FString FromInt(int32 Number) { return std::to_string(Number).c_str(); }
	void ParseIntoArray(TArray<FString>& Out, const char* Delimiter) const
	{
		for (size_t Start = 0, End; Start < Text.size(); Start = End + 1)
		{
			End = std::min(Text.find(Delimiter, Start), Text.size());
			if (End > Start) Out.Add(Text.substr(Start, End - Start).c_str());
		}
	}
};
using FName = FString;

template <typename K, typename V> struct TMap
{
	struct FPair { K Key; V Value; };
	std::vector<FPair> Pairs;
	const V* Find(const K& Key) const
	{
		for (const FPair& Pair : Pairs) if (Pair.Key == Key) return &Pair.Value;
		return nullptr;
	}
	void Add(const K& Key, const V& Value)
	{
		if (const V* Old = Find(Key)) *const_cast<V*>(Old) = Value;
		else Pairs.push_back({Key, Value});
	}
	auto begin() const { return Pairs.begin(); }
	auto end() const { return Pairs.end(); }
};

template <typename T> struct TSharedRef { std::shared_ptr<T> Held; };
template <typename T> struct TSharedPtr
{
	std::shared_ptr<T> Held;
	TSharedPtr() = default;
	template <typename U> TSharedPtr(const TSharedRef<U>& Ref) : Held(Ref.Held) {}
	bool IsValid() const { return Held != nullptr; }
	explicit operator bool() const { return IsValid(); }
	T* operator->() const { if (!Held) std::abort(); return Held.get(); }
};
template <typename T, typename... A> TSharedRef<T> MakeShared(A&&... Arguments)
{
	return {std::make_shared<T>(std::forward<A>(Arguments)...)};
}

struct FMath
{
	static double FloorToDouble(double X) { return std::floor(X); }
	static double CeilToDouble(double X) { return std::ceil(X); }
	template <typename T> static T Min(T A, T B) { return std::min(A, B); }
};
struct FCString { static double Atod(const char* Text) { return std::atof(Text); } };
