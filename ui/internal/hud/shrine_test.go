package hud

import (
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/game/world"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu/menutest"
)

// forEachShrineHand deals each shrine's choices, and then the forge's second hands, for every weapon and talent.
func (f *fixture) forEachShrineHand(check func()) {
	rules, hero := f.world.Rules, &f.world.Heroes[0]
	for id, row := range rules.StageEvents {
		var hand []world.Card
		for _, boon := range row.Boons {
			hand = append(hand, world.Card{Kind: world.BoonCard, Boon: boon.ID})
		}
		if hero.Shrine.Kind = data.StageEventID(id); row.IsShrine() {
			f.dealHand(hand...)
			check()
		}
	}
	var talents []data.PerkID
	for id, perk := range rules.Perks {
		if perk.Kind == data.Talent {
			talents = append(talents, data.PerkID(id))
		}
	}
	stride := (len(talents) + data.MaxCards - 1) / data.MaxCards // so that no hand has a weapon twice
	for id := range data.BoonID(len(rules.Boons)) {
		for first := 0; first < stride && rules.Boons[id].Weapon != data.NoWeaponAction; first++ {
			var hand []world.Card
			for i := first; i < len(talents); i += stride {
				weapon := rules.Perks[talents[i]].Weapon.ID
				hero.Perks[len(hand)] = world.Perk{ID: talents[i], Level: 1}
				hand = append(hand, world.Card{Kind: world.BoonWeaponCard, Boon: id, Weapon: weapon})
				hero.Weapons()[len(hand)] = world.WeaponState{ID: weapon, Level: rules.Hero.Levels.WeaponMax}
			}
			f.dealHand(hand...)
			check()
		}
	}
}

func TestEveryShrineHandFits(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		fixtures := newCardFixtures(t, c)
		for _, f := range fixtures {
			f.forEachShrineHand(func() {
				f.check(t)
				if f == fixtures[1] && c.Bounds().Dy() == canvas.Height {
					f.checkCompactCardIsWhole(t)
				}
			})
			f.dealCards()
			f.world.Heroes[0].Offer.IsEpic = true
			f.check(t)
		}
	})
}

func TestACardFromABoonIsNotCalledALevel(t *testing.T) {
	hero := world.Hero{Level: 9, Offer: world.Offer{Pending: 3, PendingFree: 1}}
	if title := levelUpTitle(&hero).text; title != i18n.T("cards.free_title") {
		t.Errorf("the boon's hand is titled %q", title)
	}
	hero.Offer = world.Offer{Pending: 2}
	if title := levelUpTitle(&hero).text; title != i18n.T("cards.title", 8) {
		t.Errorf("the hand after it is titled %q", title)
	}
}

// beginTrialAndChallenge is half-way through the trial, with two of three elites left.
func (f *fixture) beginTrialAndChallenge(trial data.BoonID) {
	visit := world.ShrineVisit{Trial: trial, TrialTicks: f.world.Rules.Boons[trial].Do.Duration/2 + 1}
	for i := range 3 {
		visit.Challengers[i] = f.world.AddEnemy(world.Enemy{HP: fixed.One, MaxHP: fixed.One}).ID
	}
	f.world.Enemy(visit.Challengers[0]).Action = world.Gone
	for id := range f.world.SeatsWithHero().All() {
		f.world.Heroes[id].Shrine = visit
	}
}

func TestTrialsAndChallengesFit(t *testing.T) {
	eachHUDSize(t, func(t *testing.T, c *canvas.Canvas) {
		for _, f := range newCardFixtures(t, c) {
			for id := range data.BoonID(len(f.world.Rules.Boons)) {
				if f.world.Rules.Boons[id].HasTrial() {
					f.beginTrialAndChallenge(id)
					f.check(t)
				}
			}
		}
	})
}

func TestTheHUDCountsDownAGreedAndTheElitesOfAChallenge(t *testing.T) {
	f := newDrawnFixture(t, menutest.NewContext(t).Canvas, "survival", 1)
	id, err := f.world.Rules.FindBoon("gold-fever")
	if err != nil {
		t.Fatal(err)
	}
	f.beginTrialAndChallenge(id)
	boon, drawn := &f.world.Rules.Boons[id], f.drawnText()
	for _, want := range []string{
		i18n.T("event.elites_left", 2), i18n.T("event.trial_coins", boon.Coins/2, boon.Coins), i18n.T("hud.seconds", f.world.RealSeconds(boon.Do.Duration/2)),
	} {
		if !strings.Contains(drawn, want) {
			t.Errorf("%q is not in %q", want, drawn)
		}
	}
}
