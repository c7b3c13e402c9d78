use tumi_player::Player;
use tumi_plugin::Instance;
use tumi_plugin::search::puyo::{Position, Puyo};
use tumi_plugin::search::{Stop, decide};

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
    let position: Position = "RRRGG.\nqueue: RG,BY".parse()?;

    let ai = Instance::<Puyo>::open(&"beam,level=3".parse()?)?;
    let mut player = Player::new(Box::new(ai), &"pace=casual".parse()?)?;
    // In every frame, with the row and column of each falling puyo:
    let key = player.frame(&position, &[(11, 2).into(), (12, 2).into()])?;
    println!("{key:?}");

    let mut ai = Instance::<Puyo>::open(&"beam".parse()?)?;
    println!("{:?}", decide(&mut ai, &position, &Stop::never())?.best());
    Ok(())
}
