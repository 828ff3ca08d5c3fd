package output

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"altair/data"
	"altair/game/history"
	"altair/game/profile"
	"altair/ui/internal/i18n"
	"altair/ui/internal/save/historystore"
	"altair/ui/internal/save/runstore"
)

// Profile is what one player has earned.
type Profile struct {
	Event    string           `json:"event"`
	Name     string           `json:"name"`
	Coins    int64            `json:"coins"`
	Runs     int              `json:"runs"`
	Upgrades map[string]uint8 `json:"upgrades"`
	Classes  []string         `json:"classes"`
	Maps     []string         `json:"maps"`
	Spent    int64            `json:"spent"`
	Tier     string           `json:"tier"`
	Nights   int              `json:"nights"`
	// SavedRuns are those that the player can continue, latest first.
	SavedRuns []SavedRun `json:"saved_runs"`

	rules    *data.Rules
	progress *profile.Progress
	history  *historystore.Summary
}

// SavedRun is a run that can be continued.
type SavedRun struct {
	Clock   int32     `json:"clock_s"`
	Map     string    `json:"map"`
	Mode    string    `json:"mode"`
	Pays    bool      `json:"pays"`
	SavedAt time.Time `json:"saved"`
	Players []string  `json:"players"`
}

func newSavedRuns(entries []runstore.Entry) []SavedRun {
	runs := []SavedRun{}
	for _, e := range entries {
		run := SavedRun{Clock: e.Seconds, Map: e.Map, Mode: e.Mode, Pays: e.Pays, SavedAt: e.SavedAt.Truncate(time.Second)}
		for _, player := range e.Players {
			run.Players = append(run.Players, player.Name)
		}
		runs = append(runs, run)
	}
	return runs
}

func (p Profile) savedRunRows() (rows []string) {
	for _, run := range p.SavedRuns {
		rows = append(rows, fmt.Sprintf("%s\t%s, %s\t%s\t%s", run.SavedAt.Local().Format("Mon 2 Jan 15:04"), stripControls(run.Mode),
			stripControls(run.Map), history.FormatClock(run.Clock), strings.Join(run.Players, ", ")))
	}
	return rows
}

func NewProfile(rules *data.Rules, name string, progress *profile.Progress, past *historystore.Summary, saved []runstore.Entry) Profile {
	line := Profile{
		Event: "profile", Name: name, Coins: progress.Coins, Runs: progress.Runs, Upgrades: map[string]uint8{},
		Spent: progress.Spent, Nights: len(past.Nights), SavedRuns: newSavedRuns(saved), rules: rules, progress: progress, history: past,
	}
	line.Tier = line.hardestTier().Key
	for i, level := range progress.WorldUpgrades(rules).UpgradeLevels {
		if level > 0 {
			line.Upgrades[rules.Upgrades[i].Key] = level
		}
	}
	for i := range rules.Classes {
		if progress.OwnsClass(&rules.Classes[i]) {
			line.Classes = append(line.Classes, rules.Classes[i].Key)
		}
	}
	for _, id := range rules.Stages() {
		if progress.HasStage(&rules.Maps[id]) {
			line.Maps = append(line.Maps, rules.Maps[id].Key)
		}
	}
	return line
}

func (p Profile) hardestTier() *data.Tier {
	return &p.rules.Tiers[min(int(p.progress.Tier), len(p.rules.Tiers)-1)]
}

// maxListed limits the nights and the friends. The window's history has them all.
const maxListed = 8

func (p Profile) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s, after %s. Hardest tier open: %s.",
		cmp.Or(p.Name, "A new player"), i18n.English("common.coins", p.Coins), i18n.English("history.paid_runs", p.Runs), p.hardestTier().Name)
	writeSection(&text, "Saved runs\tGame\tClock\tPlayers", p.savedRunRows())
	writeSection(&text, "Upgrades\tLevel\tNext", p.upgradeRows())
	writeSection(&text, "Classes\t", p.classRows())
	writeSection(&text, "Stages\t", p.stageRows())
	heading := []string{"Bests", "Stage"}
	for _, category := range history.BestCategories {
		heading = append(heading, i18n.English(category.Title))
	}
	writeSection(&text, strings.Join(heading, "\t"), p.bestRows())
	writeSection(&text, "Recent nights\tRuns\tLongest\tWith", p.nightRows())
	writeSection(&text, "Friends\tNights\tRuns\tClears\tLongest", p.friendRows())
	return text.String()
}

// writeSection writes a table, unless it has no rows.
func writeSection(text *strings.Builder, heading string, rows []string) {
	if len(rows) == 0 {
		return
	}
	var laidOut strings.Builder
	table := tabwriter.NewWriter(&laidOut, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, heading, "\n  ", strings.Join(rows, "\n  "))
	table.Flush()
	text.WriteString("\n")
	for line := range strings.Lines(laidOut.String()) {
		text.WriteString("\n" + strings.TrimRight(line, " \n"))
	}
}

func (p Profile) upgradeRows() (rows []string) {
	for i := range p.rules.Upgrades {
		upgrade, next := &p.rules.Upgrades[i], "-"
		if cost, sold := p.progress.UpgradeCost(upgrade); sold {
			next = i18n.English("common.coins", cost)
		}
		rows = append(rows, fmt.Sprintf("%s\t%d of %d\t%s", upgrade.Name, p.Upgrades[upgrade.Key], len(upgrade.Costs), next))
	}
	return rows
}

func (p Profile) classRows() (rows []string) {
	for i := range p.rules.Classes {
		class, status := &p.rules.Classes[i], "open"
		if !p.progress.OwnsClass(class) {
			goal := p.progress.UnlockGoal(p.rules, class)
			status = fmt.Sprintf("locked: %s %s", i18n.EnglishError(goal.Task), i18n.EnglishError(goal.Status))
		} else if slices.Contains(p.progress.Cleared, class.Key) {
			status = "open, and cleared"
		}
		rows = append(rows, class.Name+"\t"+status)
	}
	return rows
}

func (p Profile) stageRows() (rows []string) {
	for _, id := range p.rules.Stages() {
		stage, status := &p.rules.Maps[id], "open"
		if !p.progress.HasStage(stage) {
			goal := p.progress.StageGoal(p.rules, stage)
			status = fmt.Sprintf("locked: %s %s", i18n.EnglishError(goal.Task), i18n.EnglishError(goal.Status))
		}
		rows = append(rows, stage.Name+"\t"+status)
	}
	return rows
}

// bestRows leaves out the classes and stages that the rules lack.
func (p Profile) bestRows() (rows []string) {
	for _, played := range p.history.Bests.Rows(p.rules) {
		class, classErr := p.rules.FindClass(played.Class)
		stage, stageErr := p.rules.FindMap(played.Stage)
		if classErr != nil || stageErr != nil {
			continue
		}
		cells := []string{p.rules.Classes[class].Name, p.rules.Maps[stage].Name}
		for _, category := range history.BestCategories {
			best := p.history.Bests.Get(played.Stage, played.Class, category.Key)
			cells = append(cells, i18n.EnglishError(history.FormatBest(category.Key, best.Value)))
		}
		rows = append(rows, strings.Join(cells, "\t"))
	}
	return rows
}

func (p Profile) nightRows() (rows []string) {
	for _, n := range slices.Backward(p.history.Nights[max(len(p.history.Nights)-maxListed, 0):]) {
		var names []string
		for _, friend := range history.Friends([]history.Night{n}) {
			names = append(names, friend.Latest.Name)
		}
		if len(names) > maxListed {
			names = append(names[:maxListed-1], i18n.English("common.and_more", len(names)-maxListed+1))
		}
		longest := "-" // a night of matches has no Survival run
		if best := n.BestRun(); best != nil {
			longest = history.FormatClock(best.Seconds) + ", " + stripControls(cmp.Or(string(best.EndCause), string(best.Outcome)))
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s", time.Unix(n.StartTime(), 0).Format("Mon 2 Jan 2006"),
			len(n.Runs), longest, cmp.Or(stripControls(strings.Join(names, ", ")), "-")))
	}
	return rows
}

func (p Profile) friendRows() (rows []string) {
	for _, f := range p.history.Friends[:min(len(p.history.Friends), maxListed)] {
		name, longest := stripControls(f.Latest.Name), f.FormatLongestRun()
		rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%d\t%s", name, f.Nights, f.Runs, f.Clears, longest))
	}
	return rows
}

// stripControls keeps tabs and newlines in an imported file's text from breaking a table.
func stripControls(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

// profileTransfer says that a profile was exported or imported.
type profileTransfer struct {
	event
	File     string `json:"file"`
	Replaced string `json:"replaced,omitempty"` // where the earlier profile is kept
}

func NewProfileExported(file string) Line {
	return profileTransfer{newEvent("profile-exported", "Exported to %s. It holds your key, so keep it to yourself.", file), file, ""}
}

func NewProfileImported(file, replaced string) Line {
	line := profileTransfer{newEvent("profile-imported", "Imported %s.", file), file, replaced}
	if replaced != "" {
		line.text += " To undo that, import " + replaced
	}
	return line
}

// NewIdentityRenewed says that a player has a new key.
func NewIdentityRenewed(name string) Line {
	const text = "%s has a new identity. Progress, history and your list of friends are kept, but your friends must add you again."
	return struct {
		event
		Name string `json:"name"`
	}{newEvent("identity-renewed", text, name), name}
}
