package save

// LobbyOptions are what the player last chose as the leader of an online lobby. They name things by key. Whoever applies them
// must check each one, since the rules, the unlocks and the saved game types may have changed.
type LobbyOptions struct {
	Mode        string `toml:"mode,omitempty"`
	GameType    string `toml:"game_type,omitempty"` // the name of a saved one
	Map         string `toml:"map,omitempty"`       // only a walled one; the stage is stored beside these
	Tier        string `toml:"tier,omitempty"`
	MaxPlayers  int    `toml:"max_players,omitzero"`
	Private     bool   `toml:"private,omitempty"` // there is no way to store Public
	DropIn      string `toml:"drop_in,omitempty"`
	DoubleTime  bool   `toml:"double_time,omitempty"`
	Bots        bool   `toml:"bots,omitempty"`
	BossRevives bool   `toml:"boss_revives,omitempty"`
}

// LobbyOptions is zero if the player has never changed one.
func (p *Player) LobbyOptions() LobbyOptions { return p.currentInfo().Lobby }

// SaveLobbyOptions stores the options for the next lobby.
func (p *Player) SaveLobbyOptions(options LobbyOptions) {
	p.updateProfile(func(stored *profileFile) { stored.Lobby = options })
}
