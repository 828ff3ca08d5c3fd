package ruletext

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/ui/internal/i18n"
)

func plainText(blocks []Block) string {
	var lines []string
	for _, b := range blocks {
		lines = append(lines, b.Title)
		for _, line := range b.Lines {
			lines = append(lines, strings.TrimSpace(i18n.T(line.Label)+" "+line.Text))
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func checkMessages(t *testing.T, subject, text string) {
	t.Helper()
	for _, mark := range []string{"trigger.", "trait.", "stat.", "%!"} {
		if strings.Contains(text, mark) {
			t.Errorf("%s lacks a message: %q", subject, text)
		}
	}
}

// enumSizes lets the walk try every value of an enum.
var enumSizes = map[reflect.Type]int{
	reflect.TypeFor[data.TriggerOn](): len(data.TriggerOnNames), reflect.TypeFor[data.CastPos](): len(data.CastPosNames),
	reflect.TypeFor[data.Recipients](): len(data.RecipientsNames), reflect.TypeFor[data.WeaponKind](): len(data.WeaponKindNames),
	reflect.TypeFor[data.PickupKind](): len(data.PickupNames), reflect.TypeFor[data.Element](): len(data.ElementNames),
}

// varyEachKey changes each key under a value in turn, calls check, and changes it back.
func varyEachKey(t *testing.T, v reflect.Value, path string, check func(path string)) {
	original := reflect.ValueOf(v.Interface())
	defer v.Set(original)
	switch size, isEnum := enumSizes[v.Type()]; {
	case v.Type() == reflect.TypeFor[data.Entry]():
	case isEnum:
		for value := uint64(1); value < uint64(size); value++ {
			if v.SetUint(value); value != original.Uint() {
				check(fmt.Sprint(path, "=", value))
			}
		}
	case strings.HasPrefix(v.Type().Name(), "Ref["):
		v.FieldByName("Key").SetString("any")
		v.FieldByName("ID").SetUint(v.FieldByName("ID").Uint() + 1)
		check(path)
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				varyEachKey(t, value, path+"."+field.Name, check)
			}
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		if item := v.Index(0); item.CanUint() {
			item.SetUint(1)
		} else if trigger, isTrigger := reflect.TypeAssert[*data.Trigger](item.Addr()); isTrigger {
			trigger.On = data.OnDash
		} else {
			item.FieldByName("Element").SetUint(uint64(data.Fire))
		}
		check(path)
	case v.Kind() == reflect.Bool:
		v.SetBool(!v.Bool())
		check(path)
	case v.CanInt():
		v.SetInt(v.Int() + 120)
		check(path)
	default:
		t.Errorf("cannot vary %s", path)
	}
}

// checkEachKey fails for a key that does not change the words, or whose message is missing.
func checkEachKey[T any](t *testing.T, value T, words func(*T) string) {
	t.Helper()
	unchanged := words(&value)
	varyEachKey(t, reflect.ValueOf(&value).Elem(), reflect.TypeFor[T]().Name(), func(path string) {
		text := words(&value)
		if checkMessages(t, path, text); text == unchanged {
			t.Errorf("%s has no wording", path)
		}
	})
}

func TestEveryKeyHasWording(t *testing.T) {
	rules, sword := data.BuiltIn(), data.Ref[data.AutoWeaponID]{Key: "any"}
	enraged := data.Ref[data.StatusID]{Key: "enraged", ID: data.Enraged}
	checkEachKey(t, data.Trigger{
		On: data.OnTimer, Chance: fixed.Half, If: data.Condition{Has: enraged},
		Do: data.Effect{Cast: sword, Gain: enraged, To: data.ToParty, Amount: fixed.One},
	}, func(trigger *data.Trigger) string {
		triggers := []data.Trigger{*trigger}
		for _, on := range [...]data.TriggerOn{data.OnHit, data.OnInflict, data.OnGain, data.OnPickup} {
			onOther := *trigger
			onOther.On = on
			triggers = append(triggers, onOther)
		}
		return plainText(Traits(rules, &data.Traits{Triggers: triggers}))
	})
	checkEachKey(t, data.WeaponChange{Element: data.Fire}, func(change *data.WeaponChange) string {
		return plainText(Traits(rules, &data.Traits{Changes: []data.WeaponChange{*change}}))
	})
	checkEachKey(t, data.Needs{}, func(needs *data.Needs) string { return i18n.Sentences(Needs(rules, needs)...) })
	checkEachKey(t, data.Status{}, func(status *data.Status) string { return plainText(Status(rules, status, fixed.One)) })
	checkEachKey(t, data.StatusEffects{Stun: 1, Slow: 1, Poison: 1}, func(s *data.StatusEffects) string {
		return plainText([]Block{{Lines: HitEffects(rules, s)}})
	})
	for on := data.OnFire; on.IsWeaponEvent(); on++ {
		trigger := data.Trigger{On: on, If: data.Condition{WeaponFilter: data.WeaponFilter{Weapon: sword}}}
		checkMessages(t, data.TriggerOnNames[on], plainText(Traits(rules, &data.Traits{Triggers: []data.Trigger{trigger}})))
	}
}

func TestAModsRelicIsExplainedWithWhatItLeadsTo(t *testing.T) {
	rules, err := data.Load([]data.File{
		{Name: "effects.toml", Text: "[pop]\nname = 'Pop'\nbehaviour = 'nova'\ntype = 'area'\ndamage = 7\nreach = 50\ntargets = 3"},
		{Name: "statuses.toml", Text: "[fizz]\nname = 'Fizz'\nduration = 2\nbonus = { might = 0.1 }\ntriggers = [{ on = 'dash', do = { cast = 'pop' } }]"},
		{Name: "relics.toml", Text: `[soda]
name = "Soda"
triggers = [{ on = "kill", if = { hp_under = 0.5 }, do = { gain = "fizz", amount = 3, to = "party", radius = 90 }, chance = 0.2, cooldown = 0.25 }]`},
	})
	if err != nil {
		t.Fatal(err)
	}
	soda := &rules.Perks[slices.IndexFunc(rules.Perks, func(p data.Perk) bool { return p.Key == "soda" })]
	const want = `When You kill an enemy.
If You are under 50% HP.
Then You and teammates within 90: Gain Fizz for 2 s.
Limit 20% chance. At most once every 0.25 s.
Fizz: +30% might.
While you have Fizz
When You dash.
Then Casts Pop.
Pop: 7 damage, 3 targets, 50 reach.`
	if got := plainText(Traits(rules, &soda.Traits)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestAWeaponsShorthandIsExplainedOnce(t *testing.T) {
	rules := data.BuiltIn()
	weapon := &rules.AutoWeapons[slices.IndexFunc(rules.AutoWeapons, func(w data.AutoWeapon) bool { return w.OnHit.Key != "" })]
	text := plainText(WeaponTriggers(rules, weapon))
	if cast := i18n.T("trigger.cast_at_event", weaponName(rules, weapon.OnHit)); strings.Count(text, cast) != 1 {
		t.Errorf("%s reads:\n%s", weapon.Key, text)
	}
}

func TestDrawbacksAreToldFromBenefits(t *testing.T) {
	traits := data.Traits{Bonus: data.Stats{Speed: -5 * fixed.One, Cooldown: -100}, Scale: data.Stats{Armor: -fixed.One}}
	want := []StatTrait{{"-5 speed", true}, {"-10% cooldown", false}, {"x0 armor", true}}
	if got := StatTraits(&traits); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAChangeToAnAbilitysOwnNumbersGivesTheResult(t *testing.T) {
	rules, err := data.Load([]data.File{
		{Name: "abilities.toml", Text: "[blood-rage]\nboost = 0.5\nshare = 0.25\nextra = 0.1"},
		{Name: "relics.toml", Text: "[soda]\nname = 'Soda'\nchanges = [{ of = { weapon = 'blood-rage' }, add = { share = 0.5, extra = 0.2 } }]"},
	})
	if err != nil {
		t.Fatal(err)
	}
	soda := &rules.Perks[slices.IndexFunc(rules.Perks, func(p data.Perk) bool { return p.Key == "soda" })]
	want := "For Blood Rage\nResult " + i18n.T("trait.does_rage", "50%", "75%", "30%")
	if got := plainText(Traits(rules, &soda.Traits)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestEveryBuiltInRowsOwnNumbersAreWorded(t *testing.T) {
	rules := data.BuiltIn()
	for i := range rules.AutoWeapons {
		row := &rules.AutoWeapons[i]
		if left := WithoutBehaviourParams(row.Behaviour, row.WeaponParams); left.Boost|left.BossBoost|left.Extra|left.Share != 0 {
			t.Errorf("%s has a number with no meaning", row.Key)
		}
		checkMessages(t, row.Key, i18n.Sentences(append(castFigures(rules, row), expiry(row))...))
	}
}
