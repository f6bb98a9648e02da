// Loads each line of the input as Redwood loads a field of GeneratedCodeTest's game, and prints what the game would save.
#include "Hero.h"
#include "SIOJConvert.h"
#include "SIOJsonObject.h"
#include "Serialization/JsonSerializer.h"
#include <iostream>
#include <utility>

using FValue = TSharedPtr<FJsonValue>;

template <typename F> void Members(FVitals& S, F Visit) { Visit("health", S.Health); Visit("mana", S.Mana); }
template <typename F> void Members(FSlot& S, F Visit) { Visit("item", S.Item); Visit("count", S.Count); }
template <typename F> void Members(FSheet& S, F Visit)
{
	Visit("schemaVersion", S.SchemaVersion); Visit("gold", S.Gold); Visit("debt", S.Debt); Visit("title", S.Title);
	Visit("guildId", S.GuildID); Visit("bBrave", S.bBrave); Visit("vitals", S.Vitals); Visit("bag", S.Bag); Visit("camps", S.Camps);
}

template <typename T> void Load(const FValue& Json, T& Out);
template <typename T> void Load(const FValue& Json, TArray<T>& Out)
{
	for (const FValue& Each : Json->AsArray()) { Out.Add(T()); Load(Each, Out.Last()); }
}
template <typename T> void Load(const FValue& Json, TMap<FString, T>& Out)
{
	for (const auto& Pair : Json->AsObject()->Values) { T Each; Load(Pair.Value, Each); Out.Add(Pair.Key, Each); }
}
template <typename T> void Load(const FValue& Json, T& Out)
{
	if constexpr (std::is_arithmetic_v<T>) Out = static_cast<T>(Json->AsNumber());
	else if constexpr (std::is_same_v<T, FString>) Out = Json->AsString();
	else Members(Out, [&](const char* Key, auto& Member)
	{
		const FValue Stored = Json->AsObject()->TryGetField(Key);
		if (Stored && !Stored->IsNull()) Load(Stored, Member);
	});
}

template <typename T> void Print(T Value);
template <typename T> void Print(TArray<T> Array)
{
	const char* Comma = "";
	std::cout << '[';
	for (const T& Each : Array) { std::cout << std::exchange(Comma, ","); Print(Each); }
	std::cout << ']';
}
template <typename T> void Print(TMap<FString, T> Map)
{
	const char* Comma = "";
	std::cout << '{';
	for (const auto& Pair : Map) { std::cout << std::exchange(Comma, ",") << std::quoted(*Pair.Key) << ':'; Print(Pair.Value); }
	std::cout << '}';
}
template <typename T> void Print(T Value)
{
	if constexpr (std::is_arithmetic_v<T>) std::cout << std::boolalpha << Value;
	else if constexpr (std::is_same_v<T, FString>) std::cout << std::quoted(*Value);
	else
	{
		const char* Lead = "{";
		Members(Value, [&](const char* Key, auto& Member) { std::cout << std::exchange(Lead, ",") << std::quoted(Key) << ':'; Print(Member); });
		std::cout << '}';
	}
}

UStruct* FSheet::StaticStruct()
{
	static UStruct Struct{[](const FValue& Json, void* Out) { Load(Json, *static_cast<FSheet*>(Out)); }};
	return &Struct;
}

int main()
{
	AHero Hero;
	for (std::string Line; std::getline(std::cin, Line);)
	{
		USIOJsonObject Raw;
		FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(Line.c_str()), Raw.Root);
		FSheet Sheet;
		USIOJConvert::JsonObjectToUStruct(Raw.Root, FSheet::StaticStruct(), &Sheet);
		const int32 Stored = Sheet.SchemaVersion;
		if (Stored < 1) Sheet = Hero.Metadata_Migrate_v0(Sheet, &Raw);
		if (Stored < 2) Sheet = Hero.Metadata_Migrate_v1(Sheet, &Raw);
		Print(Sheet);
		std::cout << '\n';
	}
}
