#include "HarborItems.h"

#include "RedwoodSyncComponent.h"

AHarborItem::AHarborItem()
{
	Sync = CreateDefaultSubobject<URedwoodSyncComponent>(TEXT("Sync"));
	Sync->bPersistChanges = true;
}
