//! Draws the UI straight into the window, in one pass.
//!
//! It stands in for `CorePipelinePlugin`, whose 3D passes, extra textures and shaders the game has
//! no use for, though they would lengthen every start.

use bevy::{
    core_pipeline::Core2d,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        camera::CameraRenderGraph,
        render_phase::{TrackedRenderPass, ViewSortedRenderPhases},
        render_resource::{PipelineCache, RenderPassDescriptor},
        renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue},
        view::{ExtractedView, ViewTarget, prepare_view_targets},
    },
    sprite_render::{SpriteAssetEvents, extract_sprite_events},
    ui_render::{TransparentUi, UiViewTarget},
};

use crate::game::core::app::idle::Awake;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera);
    app.sub_app_mut(RenderApp)
        // The UI renderer learns of changed images through a resource that the sprite renderer fills.
        .init_resource::<SpriteAssetEvents>()
        .init_resource::<IsFrameWhole>()
        .add_systems(
            ExtractSchedule,
            (extract_sprite_events, stay_awake_until_whole),
        )
        .add_systems(
            Render,
            use_window_format
                .in_set(RenderSystems::PrepareViews)
                .after(prepare_view_targets),
        )
        .add_systems(
            RenderGraph,
            (draw_ui, check_pipelines).in_set(RenderGraphSystems::Render),
        );
}

fn spawn_camera(mut commands: Commands) {
    // Nothing runs that schedule, but a camera must name one.
    let graph = CameraRenderGraph::new(Core2d);
    // The UI shader smooths its own edges.
    commands.spawn((Name::new("Camera"), Camera2d, graph, Msaa::Off));
}

/// A resource of the render world: whether the frame has all its nodes. A node is left out for as long as
/// its shader is loading.
#[derive(Resource, Default, Deref)]
struct IsFrameWhole(bool);

/// Has the UI's pipelines built for the window's texture format. They would otherwise be built for Bevy's
/// intermediate texture, which is never BGRA.
fn use_window_format(
    mut views: Query<(&mut ExtractedView, &UiViewTarget)>,
    targets: Query<&ViewTarget>,
) {
    for (mut view, camera) in &mut views {
        let target = targets.get(camera.0).ok();
        if let Some(format) = target.and_then(ViewTarget::out_texture_view_format) {
            view.target_format = format;
        }
    }
}

fn draw_ui(
    world: &World,
    views: Query<(Entity, &ExtractedView, &UiViewTarget)>,
    targets: Query<&ViewTarget>,
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    (device, queue, page): (Res<RenderDevice>, Res<RenderQueue>, Res<ClearColor>),
) {
    for (entity, view, camera) in &views {
        let window = (targets.get(camera.0).ok())
            .and_then(|target| target.out_texture_color_attachment(Some(page.to_linear())));
        let (Some(_), Some(phase)) = (&window, phases.get(&view.retained_view_entity)) else {
            continue;
        };
        let mut encoder = device.create_command_encoder(&default());
        let pass = encoder.begin_render_pass(&RenderPassDescriptor {
            label: Some("ui"),
            color_attachments: &[window],
            ..default()
        });
        if let Err(error) = phase.render(&mut TrackedRenderPass::new(&device, pass), world, entity)
        {
            log::error!("the UI could not be drawn: {error}");
        }
        queue.submit([encoder.finish()]);
    }
}

fn check_pipelines(
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    pipelines: Res<PipelineCache>,
    mut is_whole: ResMut<IsFrameWhole>,
) {
    let mut nodes = phases
        .values()
        .flat_map(|phase| phase.items.values())
        .peekable();
    is_whole.0 = nodes.peek().is_some()
        && nodes.all(|node| pipelines.get_render_pipeline(node.pipeline).is_some());
}

/// Asks for frames until every shader has loaded. A minimised window has no phase, and nothing to wait for.
fn stay_awake_until_whole(
    phases: Res<ViewSortedRenderPhases<TransparentUi>>,
    is_whole: Res<IsFrameWhole>,
    mut main_world: ResMut<MainWorld>,
) {
    if !**is_whole && !phases.is_empty() {
        main_world.resource_mut::<Awake>().stay();
    }
}
