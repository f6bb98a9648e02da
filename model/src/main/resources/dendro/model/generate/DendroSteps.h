// Dendro's migration steps, run on the JSON of a save. The module needs Json and SIOJson in its Build.cs.
// A path has dots between its parts. * stands for every element or entry, and a number for one element.
#ifndef DENDRO_STEPS_H
#define DENDRO_STEPS_H

#include "CoreMinimal.h"
#include "Dom/JsonObject.h"
#include "SIOJConvert.h"
#include "SIOJsonObject.h"
#include "Serialization/JsonSerializer.h"

enum class EDendroRound { Nearest, Floor, Ceil, Trunc };

// A step whose value is missing, or doesn't fit, does nothing. Raw is never changed.
class FDendroSteps
{
public:
	explicit FDendroSteps(USIOJsonObject* Raw) : Root(MakeShared<FJsonValueObject>(Raw->GetRootObject())) {}

	// The version that the save was stored with.
	int32 Version() const
	{
		int32 Stored = 0;
		Root->AsObject()->TryGetNumberField(TEXT("schemaVersion"), Stored);
		return Stored;
	}

	void Rename(const FString& Path, const FString& NewName)
	{
		FPath To = Split(Path);
		To.Last() = NewName;
		Relocate(Split(Path), To);
	}

	void Move(const FString& Path, const FString& NewPath) { Relocate(Split(Path), Split(NewPath)); }

	void Remove(const FString& Path)
	{
		Root = Each(Root, Split(Path), 0, [](const FValue&) { return FValue(); });
	}

	void Set(const FString& Path, const FString& Json)
	{
		Root = Each(Root, Split(Path), 0, [&](const FValue&) { return Parse(Json); }, true);
	}

	void SetIfMissing(const FString& Path, const FString& Json)
	{
		Root = Each(Root, Split(Path), 0, [&](const FValue& Old) { return IsMissing(Old) ? Parse(Json) : Old; }, true);
	}

	// Json is an object of old and new values. Letter case counts.
	void Replace(const FString& Path, const FString& Json)
	{
		const FValue Pairs = Parse(Json);
		Change(Path, [&](const FValue& Old) -> FValue
		{
			for (const auto& Pair : Pairs->AsObject()->Values)
			{
				const FString Key(Pair.Key);
				const bool bMatches = Old->Type == EJson::Number
					? Key.IsNumeric() && FCString::Atod(*Key) == Old->AsNumber()
					: Key.Equals(Old->IsNull() ? FString(TEXT("null")) : Old->AsString(), ESearchCase::CaseSensitive);
				if (bMatches)
				{
					return Pair.Value;
				}
			}
			return Old;
		});
	}

	void ToInteger(const FString& Path, EDendroRound Round)
	{
		ChangeNumber(Path, [=](double Number) -> FValue
		{
			const bool bUp = Round == EDendroRound::Ceil || (Round == EDendroRound::Trunc && Number < 0);
			const double Half = Round == EDendroRound::Nearest ? 0.5 : 0.0;
			return MakeShared<FJsonValueNumber>(bUp ? FMath::CeilToDouble(Number) : FMath::FloorToDouble(Number + Half));
		});
	}

	void ToNumber(const FString& Path)
	{
		ChangeNumber(Path, [](double Number) -> FValue { return MakeShared<FJsonValueNumber>(Number); });
	}

	void ToBool(const FString& Path)
	{
		ChangeNumber(Path, [](double Number) -> FValue { return MakeShared<FJsonValueBoolean>(Number != 0); });
	}

	void ToString(const FString& Path)
	{
		Change(Path, [](const FValue& Old) -> FValue
		{
			return Old->IsNull() ? Old : FValue(MakeShared<FJsonValueString>(Old->AsString()));
		});
	}

	// Loads these members into a struct, as Redwood would. False if one needs the steps of a later version first.
	template <typename FStruct>
	bool Load(FStruct& Out, const TArray<FString>& Members) const
	{
		const TSharedPtr<FJsonObject> Part = MakeShared<FJsonObject>();
		for (const FString& Member : Members)
		{
			if (const FValue Value = Root->AsObject()->TryGetField(Member))
			{
				Part->SetField(Member, Value);
			}
		}
		return USIOJConvert::JsonObjectToUStruct(Part, FStruct::StaticStruct(), &Out);
	}

private:
	using FValue = TSharedPtr<FJsonValue>;
	using FPath = TArray<FString>;
	using FChange = TFunction<FValue(const FValue&)>;

	FValue Root;

	static bool IsMissing(const FValue& Value) { return !Value.IsValid() || Value->IsNull(); }

	static FPath Split(const FString& Path)
	{
		FPath Parts;
		Path.ParseIntoArray(Parts, TEXT("."));
		return Parts;
	}

	static FValue Parse(const FString& Json)
	{
		TSharedPtr<FJsonObject> Holder;
		FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(TEXT("{\"value\":") + Json + TEXT("}")), Holder);
		return Holder->TryGetField(TEXT("value"));
	}

	// A copy of Value in which each match of the path has gone through Changed, which returns nothing to remove it.
	// With bAdd, Changed is also called for a last member that is missing.
	static FValue Each(const FValue& Value, const FPath& Path, int32 Depth, const FChange& Changed, bool bAdd = false)
	{
		if (Depth == Path.Num())
		{
			return Changed(Value);
		}
		const FString& Part = Path[Depth];
		const bool bAll = Part == TEXT("*");
		if (Value->Type == EJson::Array)
		{
			TArray<FValue> Elements;
			for (int32 Index = 0; Index < Value->AsArray().Num(); ++Index)
			{
				const FValue& Old = Value->AsArray()[Index];
				if (const FValue New = bAll || Part == FString::FromInt(Index) ? Each(Old, Path, Depth + 1, Changed, bAdd) : Old)
				{
					Elements.Add(New);
				}
			}
			return MakeShared<FJsonValueArray>(Elements);
		}
		if (Value->Type != EJson::Object)
		{
			return Value;
		}
		const TSharedPtr<FJsonObject> Members = MakeShared<FJsonObject>();
		for (const auto& Pair : Value->AsObject()->Values)
		{
			const FString Key(Pair.Key);
			if (const FValue New = bAll || Part == Key ? Each(Pair.Value, Path, Depth + 1, Changed, bAdd) : Pair.Value)
			{
				Members->SetField(Key, New);
			}
		}
		if (bAdd && !bAll && Depth == Path.Num() - 1 && !Members->HasField(Part))
		{
			Members->SetField(Part, Changed(FValue()));
		}
		return MakeShared<FJsonValueObject>(Members);
	}

	// Changes the values that are no objects or arrays.
	void Change(const FString& Path, const FChange& Changed)
	{
		Root = Each(Root, Split(Path), 0, [&](const FValue& Old)
		{
			return Old->Type == EJson::Object || Old->Type == EJson::Array ? Old : Changed(Old);
		});
	}

	void ChangeNumber(const FString& Path, const TFunction<FValue(double)>& Changed)
	{
		Change(Path, [&](const FValue& Old) -> FValue
		{
			double Number = 0;
			if (Old->Type == EJson::String && (Old->AsString() == TEXT("true") || Old->AsString() == TEXT("false")))
			{
				return Changed(Old->AsString() == TEXT("true") ? 1 : 0);
			}
			return Old->TryGetNumber(Number) ? Changed(Number) : Old;
		});
	}

	// Both paths start alike, and have their * only in that part.
	void Relocate(const FPath& From, const FPath& To)
	{
		FPath Shared;
		while (Shared.Num() < FMath::Min(From.Num(), To.Num()) - 1 && From[Shared.Num()] == To[Shared.Num()])
		{
			Shared.Add(From[Shared.Num()]);
		}
		Root = Each(Root, Shared, 0, [&](const FValue& Parent) -> FValue
		{
			FValue Moved;
			FValue Rest = Each(Parent, From, Shared.Num(), [&](const FValue& Old) { Moved = Old; return FValue(); });
			FPath Way = Shared;
			while (Moved.IsValid() && Way.Num() < To.Num())
			{
				Way.Add(To[Way.Num()]);
				Rest = Each(Rest, Way, Shared.Num(), [&](const FValue& Old) -> FValue
				{
					return Way.Num() == To.Num() ? Moved : IsMissing(Old) ? Parse(TEXT("{}")) : Old;
				}, true);
			}
			return Rest;
		});
	}
};

#endif
