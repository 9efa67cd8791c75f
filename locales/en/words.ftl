# The game's own words, for both the messages and the picture.

game-title = The Lost Diamond
money-kronor = { $amount } kr
money-pounds = £{ $amount }
edition-swedish = Swedish edition
edition-finnish = Finnish edition
marker-diamond = the Star of Africa
marker-ruby = ruby
marker-emerald = emerald
marker-topaz = topaz
marker-blank = blank
marker-robber = robber
marker-visa = visa
marker-horseshoe = horseshoe
