#include "SaltmarshWorld.h"

#include "RedwoodSyncComponent.h"
#include "SaltmarshCharacter.h"

ASaltmarshGameState::ASaltmarshGameState()
{
	WorldSync = CreateDefaultSubobject<URedwoodSyncComponent>(TEXT("WorldSync"));
	WorldSync->RedwoodId = TEXT("proxy");
	WorldSync->DataVariableName = TEXT("Coast");
	WorldSync->bPersistChanges = true;

	ZoneSync = CreateDefaultSubobject<URedwoodSyncComponent>(TEXT("ZoneSync"));
	ZoneSync->RedwoodId = TEXT("zone");
	ZoneSync->DataVariableName = TEXT("Waters");
	ZoneSync->bPersistChanges = true;
}

ASaltmarshGameMode::ASaltmarshGameMode()
{
	DefaultPawnClass = ASaltmarshCharacter::StaticClass();
	GameStateClass = ASaltmarshGameState::StaticClass();
}
