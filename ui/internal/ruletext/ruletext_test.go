package ruletext

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
)

func TestEveryStatParamAndDamageTypeHasAMessage(t *testing.T) {
	var all data.Stats
	for _, field := range reflect.ValueOf(&all).Elem().Fields() {
		field.SetInt(5)
	}
	weapon := data.AutoWeapon{Step: data.WeaponParams{Count: 1, Targets: 1, Chains: 1, Reach: 1, Radius: 1, Duration: fixed.Second}}
	lines := StatChanges(append(all.Changes(), weapon.LevelUpChanges(2, &data.BuiltIn().Hero.Levels)...))
	for i := range data.DamageTypeNames {
		lines = append(lines, DamageType(data.DamageType(i)))
	}
	for _, line := range lines {
		if strings.Contains(line, "stat.") || strings.Contains(line, "%!") {
			t.Errorf("got %q", line)
		}
	}
}

func TestAChangeHasItsSignUnitAndPluralForm(t *testing.T) {
	bonus := data.Stats{Armor: -fixed.Half, Area: 75, Projectiles: fixed.One, Rerolls: 2 * fixed.One}
	want := []string{"-0.5 armor", "+7.5% area", "+1 projectile", "+2 rerolls"}
	if got := StatChanges(bonus.Changes()); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
