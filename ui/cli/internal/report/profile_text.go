package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"altair/game/history"
	"altair/ui/internal/i18n"
)

// maxListed is of nights and of friends. The window's history has them all.
const maxListed = 8

func (p Profile) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s, after %s. Hardest tier open: %s.",
		cmp.Or(p.Name, "A new player"), pluralize(p.Coins, "coin"), pluralize(int64(p.Runs), "paid run"), p.hardestTier().Name)
	writeSection(&text, "Upgrades\tLevel\tNext", p.upgradeRows())
	writeSection(&text, "Classes\t", p.classRows())
	heading := []string{"Bests"}
	for _, feat := range history.BestCategories {
		heading = append(heading, i18n.T(feat.Title))
	}
	writeSection(&text, strings.Join(heading, "\t"), p.bestRows())
	writeSection(&text, "Recent nights\tRuns\tLongest\tWith", p.nightRows())
	writeSection(&text, "Friends\tNights\tRuns\tWins\tLongest", p.friendRows())
	return text.String()
}

// writeSection is left out if it has no rows.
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
			next = pluralize(cost, "coin")
		}
		rows = append(rows, fmt.Sprintf("%s\t%d of %d\t%s", upgrade.Name, p.Upgrades[upgrade.Key], len(upgrade.Costs), next))
	}
	return rows
}

func (p Profile) classRows() (rows []string) {
	for i := range p.rules.Classes {
		class, standing := &p.rules.Classes[i], "open"
		if !p.progress.OwnsClass(class) {
			goal := p.progress.UnlockGoal(p.rules, class)
			standing = fmt.Sprintf("locked: %s %s", i18n.Text(goal.Task), i18n.Text(goal.Status))
		} else if slices.Contains(p.progress.Cleared, class.Key) {
			standing = "open, and cleared"
		}
		rows = append(rows, class.Name+"\t"+standing)
	}
	return rows
}

func (p Profile) bestRows() (rows []string) {
	for i := range p.rules.Classes {
		row, played := p.rules.Classes[i].Name, false
		for _, feat := range history.BestCategories {
			best := p.history.Bests.Get(p.rules.Classes[i].Key, feat.Key)
			row, played = row+"\t"+i18n.Text(history.FormatBest(feat.Key, best.Value)), played || best.Run != ""
		}
		if played {
			rows = append(rows, row)
		}
	}
	return rows
}

func (p Profile) nightRows() (rows []string) {
	for _, n := range slices.Backward(p.history.Nights[max(len(p.history.Nights)-maxListed, 0):]) {
		var names []string
		for _, friend := range history.Friends([]history.Night{n}) {
			names = append(names, friend.Latest.Name)
		}
		longest := "-" // a night of contests has no run of Survival
		if best := n.BestRun(); best != nil {
			longest = history.FormatClock(best.Seconds) + ", " + stripControls(string(best.Outcome))
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s", time.Unix(n.StartTime(), 0).Format("Mon 2 Jan 2006"),
			len(n.Runs), longest, cmp.Or(stripControls(strings.Join(names, ", ")), "-")))
	}
	return rows
}

func (p Profile) friendRows() (rows []string) {
	for _, f := range p.history.Friends[:min(len(p.history.Friends), maxListed)] {
		rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%d\t%s", stripControls(f.Latest.Name), f.Nights, f.Runs, f.Wins, history.FormatClock(f.LongestRun)))
	}
	return rows
}

// stripControls keeps an imported file's text from steering the terminal.
func stripControls(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

func pluralize(count int64, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
