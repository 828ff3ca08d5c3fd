package report

import (
	"fmt"

	"altair/data"
	"altair/game/profile"
	"altair/ui/internal/save/archive"
)

// Profile is what one player has earned.
type Profile struct {
	Event    string           `json:"event"`
	Name     string           `json:"name"`
	Coins    int64            `json:"coins"`
	Runs     int              `json:"runs"`
	Upgrades map[string]uint8 `json:"upgrades"`
	Classes  []string         `json:"classes"`
	Spent    int64            `json:"spent"`
	Tier     string           `json:"tier"`
	Nights   int              `json:"nights"`

	rules    *data.Rules
	progress *profile.Progress
	history  *archive.Summary
}

func NewProfile(rules *data.Rules, name string, progress *profile.Progress, past *archive.Summary) Profile {
	line := Profile{
		Event: "profile", Name: name, Coins: progress.Coins, Runs: progress.Runs, Upgrades: map[string]uint8{},
		Spent: progress.Spent, Nights: len(past.Nights), rules: rules, progress: progress, history: past,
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
	return line
}

func (p Profile) hardestTier() *data.Tier {
	return &p.rules.Tiers[min(int(p.progress.Tier), len(p.rules.Tiers)-1)]
}

// ProfileTransfer says that a player was exported or imported.
type ProfileTransfer struct {
	Event    string `json:"event"`
	File     string `json:"file"`
	Replaced string `json:"replaced,omitempty"` // where the earlier profile is kept

	text string
}

func NewProfileExported(file string) ProfileTransfer {
	return ProfileTransfer{Event: "profile-exported", File: file, text: fmt.Sprintf("Exported to %s. It holds your key, so keep it to yourself.", file)}
}

func NewProfileImported(file, replaced string) ProfileTransfer {
	line := ProfileTransfer{Event: "profile-imported", File: file, Replaced: replaced, text: fmt.Sprintf("Imported %s.", file)}
	if replaced != "" {
		line.text += " To undo that, import " + replaced
	}
	return line
}

func (t ProfileTransfer) Text() string { return t.text }

// IdentityRenewed says that a player has a new key.
type IdentityRenewed struct {
	Event string `json:"event"`
	Name  string `json:"name"`
}

func NewIdentityRenewed(name string) IdentityRenewed {
	return IdentityRenewed{"identity-renewed", name}
}

func (r IdentityRenewed) Text() string {
	return r.Name + " has a new identity. Progress, history and your list of friends are kept, but your friends must add you again."
}
