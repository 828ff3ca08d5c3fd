package autoweapon

import (
	"testing"

	"altair/data"
)

func TestEveryBehaviourThatARuleFileMayNameHasCode(t *testing.T) {
	for i, name := range data.AutoWeaponBehaviourNames {
		if b := behaviours[i]; b.fire == nil && b.onKill == nil && i != int(data.TriggersOnly) {
			t.Errorf("%s has no row in the table of behaviours", name)
		}
	}
}
