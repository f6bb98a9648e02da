// Unreal's JSON values. A scalar converts to another kind of scalar, as in the engine.
#pragma once
#include "CoreMinimal.h"
#include <sstream>

enum class EJson { Null, String, Number, Boolean, Array, Object };
class FJsonObject;

class FJsonValue
{
public:
	EJson Type = EJson::Null;
	bool IsNull() const { return Type == EJson::Null; }
	double AsNumber() const { double Out = 0; TryGetNumber(Out); return Out; }
	const TArray<TSharedPtr<FJsonValue>>& AsArray() const { return Elements; }
	const TSharedPtr<FJsonObject>& AsObject() const { return Members; }
	bool TryGetNumber(double& Out) const
	{
		if (Type != EJson::Number && Type != EJson::Boolean && !Text.IsNumeric()) return false;
		Out = Type == EJson::String ? FCString::Atod(*Text) : Number;
		return true;
	}
	FString AsString() const
	{
		if (Type == EJson::Boolean) return Number != 0 ? "true" : "false";
		std::ostringstream Digits;
		Digits.precision(15);
		Digits << Number;
		return Type == EJson::Number ? FString(Digits.str().c_str()) : Text;
	}

protected:
	FString Text;
	double Number = 0;
	TArray<TSharedPtr<FJsonValue>> Elements;
	TSharedPtr<FJsonObject> Members;
};

struct FJsonValueNull : FJsonValue {};
struct FJsonValueString : FJsonValue { FJsonValueString(const FString& In) { Type = EJson::String; Text = In; } };
struct FJsonValueNumber : FJsonValue { FJsonValueNumber(double In) { Type = EJson::Number; Number = In; } };
struct FJsonValueBoolean : FJsonValue { FJsonValueBoolean(bool In) { Type = EJson::Boolean; Number = In; } };
struct FJsonValueArray : FJsonValue { FJsonValueArray(const TArray<TSharedPtr<FJsonValue>>& In) { Type = EJson::Array; Elements = In; } };
struct FJsonValueObject : FJsonValue { FJsonValueObject(TSharedPtr<FJsonObject> In) { Type = EJson::Object; Members = In; } };

class FJsonObject
{
public:
	TMap<FString, TSharedPtr<FJsonValue>> Values;
	bool HasField(const FString& Name) const { return Values.Find(Name) != nullptr; }
	void SetField(const FString& Name, const TSharedPtr<FJsonValue>& Value) { Values.Add(Name, Value); }
	TSharedPtr<FJsonValue> TryGetField(const FString& Name) const { return HasField(Name) ? *Values.Find(Name) : TSharedPtr<FJsonValue>(); }
	bool TryGetNumberField(const FString& Name, int32& Out) const
	{
		double Number = 0;
		if (!HasField(Name) || !TryGetField(Name)->TryGetNumber(Number)) return false;
		Out = static_cast<int32>(std::round(Number));
		return true;
	}
};
