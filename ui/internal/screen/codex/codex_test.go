package codex

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"altair/data"
	"altair/data/fixed"
	"altair/data/msg"
	"altair/ui/internal/action"
	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/input"
	"altair/ui/internal/menu"
	"altair/ui/internal/menu/menutest"
	"altair/ui/internal/ruletext"
)

func newTestScreen(t *testing.T, edits ...data.File) (*screen, *data.Rules) {
	t.Helper()
	rules, err := data.Load(edits)
	if err != nil {
		t.Fatal(err)
	}
	s := New(menutest.NewScaledContext(t), rules).(*screen)
	s.Update(&input.State{})
	return s, rules
}

func (s *screen) currentTopic() *topic { return &s.activeChapter().topics[s.activeChapter().selected] }

// visitAllPages steps through every page by key, and counts the visits to each row.
func (s *screen) visitAllPages() map[*data.Entry]int {
	seen := map[*data.Entry]int{}
	for range s.chapters {
		for range s.activeChapter().topics {
			seen[s.currentTopic().row]++
			menutest.Press(s, action.Right)
		}
		menutest.Press(s, action.NextTab)
	}
	return seen
}

func TestEveryRowHasOnePage(t *testing.T) {
	var added strings.Builder
	for i := range 30 {
		fmt.Fprintf(&added, "[imp-%d]\nname = 'Imp'\nhp = 1\nradius = 1\n", i)
	}
	s, rules := newTestScreen(t, data.File{Name: "enemies.toml", Text: added.String()})
	var rows []*data.Entry
	for i := range rules.Classes {
		rows = append(rows, &rules.Classes[i].Entry)
	}
	for i := range rules.AutoWeapons {
		if !rules.AutoWeapons[i].IsEffect {
			rows = append(rows, &rules.AutoWeapons[i].Entry)
		}
	}
	for i := range rules.Passives {
		rows = append(rows, &rules.Passives[i].Entry)
	}
	for i := range rules.Enemies {
		rows = append(rows, &rules.Enemies[i].Entry)
	}
	for i := range rules.AimedWeapons {
		rows = append(rows, &rules.AimedWeapons[i].Entry)
	}
	for i := range rules.Perks {
		rows = append(rows, &rules.Perks[i].Entry)
	}
	for i := range rules.Statuses {
		rows = append(rows, &rules.Statuses[i].Entry)
	}
	for i := range rules.Reactions {
		rows = append(rows, &rules.Reactions[i].Entry)
	}
	for i := range rules.Modes {
		rows = append(rows, &rules.Modes[i].Entry)
	}
	for _, id := range rules.Stages() {
		rows = append(rows, &rules.Maps[id].Entry)
	}
	for i := range rules.StageEvents {
		rows = append(rows, &rules.StageEvents[i].Entry)
	}
	for i := range rules.Affixes {
		rows = append(rows, &rules.Affixes[i].Entry)
	}
	seen := s.visitAllPages()
	for _, row := range rows {
		if seen[row] != 1 {
			t.Errorf("%s has %d pages", row.Key, seen[row])
		}
	}
}

func TestEveryPageHasADescriptionAndPictures(t *testing.T) {
	s, _ := newTestScreen(t)
	for _, chapter := range s.chapters {
		for _, topic := range chapter.topics {
			p := topic.buildPage()
			if topic.description() == "" || s.Canvas.SpriteSize(topic.thumbnail.Name).X == 0 || s.Canvas.SpriteSize(p.preview.sprite).X == 0 {
				t.Errorf("%s lacks a description or a picture", topic.name())
			}
			if len(p.stats) > 2*statRows {
				t.Errorf("%s has too many stats", topic.name())
			}
		}
	}
}

// English must show each section whole, except that a boss's attacks may take two parts. Another language may need more.
func TestEveryPageFits(t *testing.T) {
	const maxParts = 3
	menutest.InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		s := New(ctx, data.BuiltIn()).(*screen)
		s.Update(&input.State{})
		for s.tabs.Active = range s.chapters {
			for s.activeChapter().selected = range s.activeChapter().topics {
				s.openedAt = 0
				for part := range maxParts {
					ctx.Canvas.Now = fixed.Second + fixed.Ticks(part)*turnInterval
					menutest.CheckText(t, ctx.Canvas, s.Draw, "Esc Arrows WASD")
					if !slices.ContainsFunc(ctx.Canvas.Audit.Texts, partLabel.MatchString) {
						break
					} else if isBoss := s.activeChapter().title == "codex.bosses"; !i18n.IsPseudo() && (!isBoss || slices.Contains(ctx.Canvas.Audit.Texts, "1/3")) {
						t.Errorf("%s has a section that is too long", s.currentTopic().name())
					}
				}
			}
		}
	})
}

var partLabel = regexp.MustCompile(`^\d/\d$`)

func TestALongSectionShowsEveryNoteInTurn(t *testing.T) {
	c, long := menutest.NewContext(t).Canvas, section{title: "codex.levels"}
	for i := range 20 {
		long.notes = append(long.notes, note{title: strconv.Itoa(i)})
	}
	var drawn []string
	for part := range fixed.Ticks(3) {
		drawn = append(drawn, menutest.DrawnText(c, func() { long.draw(c, canvas.Box(0, 0, 200, 110), part*turnInterval) })...)
	}
	for _, n := range long.notes {
		if !slices.Contains(drawn, n.title) {
			t.Errorf("note %s was never drawn", n.title)
		}
	}
}

func TestEveryAttackBehaviourAimEventAndDamageTypeHasAMessage(t *testing.T) {
	var texts []string
	for behaviour := range data.AttackBehaviour(len(data.AttackBehaviourNames)) {
		for aim := range data.Aim(len(data.AimNames)) {
			texts = append(texts, describeAttack(data.BuiltIn(), &data.Attack{Behaviour: behaviour, Aim: aim}))
		}
	}
	for id := range data.StageEventID(len(data.BuiltIn().StageEvents)) {
		for _, section := range eventPage(data.BuiltIn(), id, "").sections {
			for _, n := range section.notes {
				texts = append(texts, n.text)
			}
		}
	}
	for _, name := range data.DamageTypeNames {
		texts = append(texts, i18n.T(ruletext.MessageIDForKey("codex.weapon_type_", name)), i18n.T(ruletext.MessageIDForKey("codex.evolved_type_", name)))
	}
	for _, text := range texts {
		if strings.Contains(text, "codex.") || strings.Contains(text, "%!") {
			t.Errorf("got %q", text)
		}
	}
}

func TestPagesFollowEditedRules(t *testing.T) {
	s, _ := newTestScreen(t, data.File{Name: "bosses.toml", Text: "[hollow-king]\nfrom = '4:30'"},
		data.File{Name: "boss_attacks.toml", Text: "[cleave]\ndamage = 77"})
	menutest.Press(s, action.PreviousTab)
	p := s.currentTopic().buildPage()
	wantSide := i18n.List(i18n.T("codex.attack_damage", "77"), i18n.T("codex.every", seconds(3*fixed.Second)))
	if cleave := p.sections[1].notes[0]; p.subtitle != i18n.T("codex.boss_arrives", "The Endless Moor", "4:30") || cleave.sideText != wantSide {
		t.Errorf("got %q and %+v", p.subtitle, cleave)
	}
}

func TestAnEnemysPageNamesEachStageOnWhichItComes(t *testing.T) {
	_, rules := newTestScreen(t, data.File{Name: "stages/yard.toml", Text: `name = "Yard"
edge = 5000
rank = 9
last_boss = "terminus"
waves = [{ from = "0:00", until = "2:00", enemies = ["shambler"] }, { from = "2:00", until = "20:00", enemies = ["werewolf"] }]`})
	yard, _ := rules.FindMap("yard")
	for key, want := range map[string]fixed.Ticks{"shambler": 0, "werewolf": 2 * fixed.Minute, "terminus": 20 * fixed.Minute, "witch": -1} {
		id, _ := rules.FindEnemy(key)
		p := enemyPage(rules, &rules.Enemies[id])
		at, comes := firstArrival(rules, &rules.Maps[yard], &rules.Enemies[id])
		if comes != (want >= 0) || comes && at != want || !strings.Contains(p.subtitle, "Moor") || strings.Contains(p.aside, "Yard") != comes {
			t.Errorf("%s comes at %v (%v), and its page says %q and %q", key, at, comes, p.subtitle, p.aside)
		}
	}
}

func TestTheMouseTurnsPagesFollowsLinksAndCloses(t *testing.T) {
	s, rules := newTestScreen(t)
	menutest.Press(s, action.NextTab)
	menutest.Click(s, s.activeChapter().tileRect(s.layout().tiles, 2))
	s.Draw()
	weapon := &rules.AutoWeapons[rules.Classes[2].Weapon.ID].Entry
	menutest.Click(s, s.links[slices.IndexFunc(s.links, func(l link) bool { return l.target == weapon })].box)
	if got, want := s.currentTopic().row.Key, rules.Classes[2].Weapon.Key; got != want {
		t.Errorf("the third class's link to its weapon led to %s, not %s", got, want)
	}
	if menutest.Click(s, s.layout().button) || menutest.Press(s, action.Back) {
		t.Error("the codex stayed open")
	}
}

func (s *screen) openChapter(title msg.ID) {
	s.tabs.Active = slices.Index(s.tabs.Labels, title)
}

func TestTheNextChapterOpensAtWhatThePageLinksTo(t *testing.T) {
	s, rules := newTestScreen(t)
	s.openChapter("codex.weapons")
	menutest.Press(s, action.Down, action.Down)
	weapon := s.currentTopic().row.Key
	s.Draw()
	menutest.Press(s, action.NextTab)
	talents := perksWhere(rules, func(p *data.Perk) bool { return p.Weapon.Key == weapon })
	if got := s.currentTopic().row; len(talents) == 0 || got != &talents[0].Entry {
		t.Errorf("%s led to %s", weapon, got.Key)
	}
}

func TestTheWheelTurnsALongChaptersGrids(t *testing.T) {
	s, _ := newTestScreen(t)
	s.openChapter("codex.statuses")
	s.Update(&input.State{Wheel: 1})
	if first, _ := s.activeChapter().visibleRange(); first != namedIcons.size() {
		t.Errorf("the grid starts at %d", first)
	}
}

func TestTheTableLinksToEachReactionTwice(t *testing.T) {
	s, rules := newTestScreen(t)
	s.openChapter("codex.elements")
	s.Draw()
	for i := range rules.Reactions {
		reaction := &rules.Reactions[i].Entry
		if others := slices.DeleteFunc(slices.Clone(s.links), func(l link) bool { return l.target == reaction }); len(s.links)-len(others) != 2 {
			t.Errorf("%s has %d links", reaction.Key, len(s.links)-len(others))
		}
	}
}

func TestAStatusShowsTheAmountThatItsOnlySourceApplies(t *testing.T) {
	_, rules := newTestScreen(t, data.File{Name: "statuses.toml", Text: "[fizz]\nname = 'Fizz'\nslow = 1"},
		data.File{Name: "relics.toml", Text: "[soda]\nname = 'Soda'\ntriggers = [{ on = 'hit', do = { inflict = 'fizz', amount = 0.3 } }]"})
	p := statusPage(rules, data.StatusID(slices.IndexFunc(rules.Statuses, func(s data.Status) bool { return s.Key == "fizz" })), "")
	if got := p.sections[0].notes[0].lines[0].Text; got != i18n.T("trait.status_slow", "30%") || p.strip.notes[0].linkTo.Key != "soda" {
		t.Errorf("got %q, from %+v", got, p.strip.notes)
	}
}

func TestAModsBareRowsAreDrawnAndNamed(t *testing.T) {
	var classes strings.Builder
	for i := len(data.BuiltIn().Classes); i < 64; i++ {
		fmt.Fprintf(&classes, "[class-%d]\nname = '%%d%%s'\nweapon = 'broad-sword'\nabilities = ['shield-wall', 'rally-cry']\n", i)
	}
	s, _ := newTestScreen(t, data.File{Name: "classes.toml", Text: classes.String()},
		data.File{Name: "talents.toml", Text: "[third]\nname = '%d%s'\nweapon = 'broad-sword'\nbonus = { might = 1 }\n" +
			"[fourth]\nname = '%d%s'\nweapon = 'broad-sword'\nbonus = { might = 1 }"},
		data.File{Name: "statuses.toml", Text: "[unused]\nname = '%d%s'"})
	for s.tabs.Active = range s.chapters {
		for s.activeChapter().selected = range s.activeChapter().topics {
			if topic := s.currentTopic(); topic.name() == "%d%s" || topic.row != nil && topic.row.Key == "broad-sword" {
				if text := strings.Join(menutest.DrawnText(s.Canvas, s.Draw), "\n"); strings.Contains(text, "%!") || !strings.Contains(text, "%d%s") {
					t.Errorf("%s reads:\n%s", topic.row.Key, text)
				}
			}
		}
	}
}

func TestAStatusOfNoFixedStrengthShowsNoFigure(t *testing.T) {
	for _, line := range statusPage(data.BuiltIn(), data.Slowed, "").sections[0].notes[0].lines {
		if strings.Contains(line.Text, "%") {
			t.Errorf("got %q", line.Text)
		}
	}
}
