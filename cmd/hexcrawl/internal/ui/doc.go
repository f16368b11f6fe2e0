// Package ui is the window's theme and widgets.
//
// A panel is a function of state: it returns a fresh tree of [Node] values for
// every frame that is drawn, and callbacks change the state. A frame is drawn
// after any input, so nothing has to be refreshed by hand.
//
//	func (m *mode) panel() *ui.Node {
//		return ui.Column(
//			ui.Scroll(
//				ui.Section("Party", ui.Link("Edit", m.editParty),
//					ui.Field("Name", ui.Input(m.name, m.rename)),
//					ui.Field("MV", ui.Int(m.mv, 1, 99, ui.Set(&m.mv))),
//					ui.Field("Pace", ui.Choice(paces, m.pace, ui.Set(&m.pace))),
//					ui.Checkbox("Navigator", m.navigator, ui.Set(&m.navigator)),
//				),
//				ui.Section("Legs", nil, ui.Each(m.legs, func(i int, l leg) *ui.Node {
//					return ui.Item(ui.Label(l.to).Grow(), ui.Label(l.days).Color(ui.Dim)).
//						Selected(i == m.chosen).OnClick(func() { m.chosen = i })
//				})),
//			),
//			ui.Button("Begin journey", m.begin).Primary().Icon("play").Margin(ui.Padding),
//		)
//	}
//
// Nil nodes are skipped. Focus, half-typed text and scroll positions belong to
// a node's position in the tree, or to its [Node.Key], and so outlive rebuilding.
// Lengths are in logical pixels; the [Window] scales them for the display.
package ui
