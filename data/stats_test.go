package data_test

import (
	"reflect"
	"slices"
	"testing"

	"altair/data"
	"altair/data/fixed"
)

func TestEveryStatAddsUpAndIsListedAsAChange(t *testing.T) {
	for field := range reflect.TypeFor[data.Stats]().Fields() {
		var bonus, sum data.Stats
		reflect.ValueOf(&bonus).Elem().FieldByIndex(field.Index).SetInt(5)
		sum.Add(&bonus, 3)
		if got := reflect.ValueOf(sum).FieldByIndex(field.Index).Int(); got != 15 || len(sum.Changes()) != 1 {
			t.Errorf("%s: three times 5 is %d, with the changes %v", field.Name, got, sum.Changes())
		}
	}
}

func TestStatsStopAtTheirLimits(t *testing.T) {
	hero := &data.BuiltIn().Hero
	stats := data.Stats{Might: 9 * fixed.One, Cooldown: 100, Luck: 9 * fixed.One}
	stats.Clamp(&hero.MinStats, &hero.MaxStats)
	if stats.Might != 5*fixed.One || stats.Cooldown != 250 || stats.Luck != 9*fixed.One {
		t.Errorf("might %v, cooldown %v, luck %v", stats.Might, stats.Cooldown, stats.Luck)
	}
}

func TestWeaponsGainDamageEachLevelAndAStepAtTwoFourAndSix(t *testing.T) {
	rules := data.BuiltIn()
	id, _ := rules.FindAutoWeapon("iron-shortbow")
	bow, levels := &rules.AutoWeapons[id], &rules.Hero.Levels
	for i, arrows := range []int32{1, 2, 2, 3, 3, 4, 4, 4} {
		got := bow.ParamsAtLevel(uint8(i+1), levels)
		if want := bow.Damage.Mul(fixed.Num(1000 + 120*i)); got.Count != arrows || got.Damage != want {
			t.Errorf("level %d: %d arrows of %v, want %d of %v", i+1, got.Count, got.Damage, arrows, want)
		}
	}
	want := []data.StatChange{{Key: "weapon_damage", Amount: 120, IsPercent: true}, {Key: "weapon_count", Amount: fixed.One}}
	if got := bow.LevelUpChanges(2, levels); !slices.Equal(got, want) {
		t.Errorf("level 2 changes %v, want %v", got, want)
	}
}
