package main

type journalCmd struct {
	File    string `arg:"" optional:"" help:"The scenario; without it, the sample."`
	Players bool   `xor:"whose" help:"Tell only what the players know."`
	Explain bool   `xor:"whose" help:"Show the arithmetic and the rolls."`
	Finish  bool   `help:"Play a saved journey on to its end. One that has not begun always is."`
}

func (cmd *journalCmd) Run(c *console) error {
	s, err := c.loadToPlay(cmd.File)
	if err != nil {
		return err
	}
	g, err := s.Ready()
	if err != nil {
		return err
	}
	if cmd.Finish || len(s.Played) == 0 {
		g.Finish()
	}
	if cmd.Players {
		c.printf("%s", g.ViewAt(s.Now()).Markdown())
	} else {
		c.printf("%s", g.Markdown(cmd.Explain))
	}
	return nil
}
